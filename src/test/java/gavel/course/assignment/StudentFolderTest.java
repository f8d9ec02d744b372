package gavel.course.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.language.Languages;
import gavel.language.SourceFile;
import gavel.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudentFolderTest {
  private static final Languages LANGUAGES = Languages.bundled();
  private static final FileRule BY_NAME =
      FileRule.namedAfter(List.of("paper-pieces", "14391"), false);
  private static final FileRule ONLY_PROBLEM = FileRule.namedAfter(List.of("paper-pieces"), true);

  @TempDir Path root;

  /** A file with "Helper" in its name has no main method. */
  private void write(String... paths) throws IOException {
    for (String path : paths) {
      AtomicFiles.write(
          root.resolve(path),
          path.contains("Helper")
              ? "class Helper {} // main()"
              : "class A {\n  public static void main(String[] a) {}\n}");
    }
  }

  private Handin find(FileRule rule) {
    return new StudentFolder(root, LANGUAGES, Set.of(root.resolve("answers"))).find(rule);
  }

  private Handin.Found found(FileRule rule) {
    Handin handin = find(rule);
    assertThat(handin).isInstanceOf(Handin.Found.class);
    return (Handin.Found) handin;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PaperPieces.java",
        "paper_pieces.py",
        "boj/14391.CPP",
        "src/main/java/hw/PaperPieces.java",
        "src/build/PaperPieces.java",
        "Paper Pieces/src/Main.java",
        "paper-pieces/PaperPieces.java"
      })
  void findsWhatIsNamedAfterTheProblem(String path) throws IOException {
    write(path, "Other.java");
    assertThat(found(BY_NAME).path()).isEqualTo(path);
  }

  @ParameterizedTest
  @CsvSource({
    "Main.java, a/b/main.JAVA",
    "hw1/*.java, src/hw1/A.java",
    "src/**/A.java, src/A.java",
    "**/A.java, A.java",
    "hw1/, hw1/deep/A.java",
    "hw1\\A.java, hw1/A.java",
    "'A.{java,py}', A.py",
    "가.java, \u1100\u1161.java"
  })
  void aPatternMatchesAsPeopleExpect(String glob, String path) throws IOException {
    write(path, "other/B.java");
    assertThat(found(FileRule.matching(List.of(glob))).path()).isEqualTo(path);
  }

  @Test
  void aLeadingSlashMeansTheTopOfTheFolder() throws IOException {
    write("Main.java", "old/Main.java");
    assertThat(found(FileRule.matching(List.of("/Main.java"))).path()).isEqualTo("Main.java");
  }

  @Test
  void whatToolsAndTheTeacherLeftIsNoCandidate() throws IOException {
    write(
        "src/main/java/PaperPieces.java",
        "src/test/java/PaperPieces.java",
        "target/PaperPieces.java",
        ".history/PaperPieces.java",
        "__MACOSX/PaperPieces.java",
        "answers/PaperPieces.java");
    assertThat(found(BY_NAME).path()).isEqualTo("src/main/java/PaperPieces.java");
  }

  @Test
  void twoCandidatesAreNamedNotGuessedBetween() throws IOException {
    write("PaperPieces.java", "old/PaperPieces.java");
    assertThat(find(BY_NAME))
        .isEqualTo(
            new Handin.Unusable(
                HandinStatus.AMBIGUOUS,
                "2 candidates: PaperPieces.java, old/PaperPieces.java; keep only one"));
  }

  @Test
  void aMissingFileIsReportedWithWhatIsThere() throws IOException {
    write("Paper.java");
    assertThat(find(BY_NAME))
        .isEqualTo(
            new Handin.Unusable(
                HandinStatus.MISSING,
                "no source file is named after paper-pieces or 14391; there is only Paper.java"));
  }

  @Test
  void aProgramKeepsItsHelpersAndHeaders() throws IOException {
    write("src/main.cpp", "src/util/Helper.cpp", "src/util/Helper.h", "README.md");
    assertThat(found(ONLY_PROBLEM).source().files())
        .map(SourceFile::name)
        .containsExactly("main.cpp", "util/Helper.cpp", "util/Helper.h");
  }

  @ParameterizedTest
  @CsvSource({"Main.java, Second.java", "Main.java, Helper.py", "a.py, b.py"})
  void twoProgramsForTheOnlyProblemAreAmbiguous(String one, String other) throws IOException {
    write(one, other);
    assertThat(((Handin.Unusable) find(ONLY_PROBLEM)).status()).isEqualTo(HandinStatus.AMBIGUOUS);
  }

  @Test
  void aLinkIsRefusedNotFollowed() throws IOException {
    write("answers/Reference.java");
    Files.createSymbolicLink(
        root.resolve("PaperPieces.java"), root.resolve("answers/Reference.java"));
    Files.createSymbolicLink(root.resolve("14391"), root.resolve("answers"));
    assertThat(find(BY_NAME))
        .isEqualTo(
            new Handin.Unusable(
                HandinStatus.REFUSED,
                "PaperPieces.java is a link or a special file; hand in the source itself"));
  }

  @Test
  void anOversizedSourceIsRefused() throws IOException {
    Files.write(root.resolve("PaperPieces.java"), new byte[(1 << 20) + 1]);
    assertThat(find(BY_NAME))
        .isEqualTo(
            new Handin.Unusable(
                HandinStatus.REFUSED, "PaperPieces.java takes the source past 1 MB, the limit"));
  }

  @Test
  void aSingleFileStandsForAFolder() throws IOException {
    write("student-01.java", "student-02.java");
    Handin handin =
        new StudentFolder(root.resolve("student-01.java"), LANGUAGES, Set.of()).find(ONLY_PROBLEM);
    assertThat(((Handin.Found) handin).source().files())
        .map(SourceFile::name)
        .containsExactly("student-01.java");
  }
}

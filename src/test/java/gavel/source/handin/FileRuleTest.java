package gavel.source.handin;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.AtomicFiles;
import gavel.source.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileRuleTest {
  private static final Languages LANGUAGES = Languages.bundled();
  private static final FileRule BY_NAME =
      FileRule.namedAfter(List.of("paper-pieces", "14391"), false);

  @TempDir Path root;

  /** No two of the programs are the same. */
  private void write(String... paths) throws IOException {
    for (String path : paths) {
      AtomicFiles.write(
          root.resolve(path), "class A {\n  public static void main(String[] a) {}\n} // " + path);
    }
  }

  private Handin find(FileRule rule) {
    return ProgramFinder.find(
        FileListing.ofFolder(root, LANGUAGES).without(path -> path.startsWith("answers/")),
        rule,
        Wanted.anyProgram(LANGUAGES));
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
  void aMissingFileIsReportedWithWhatIsThere() throws IOException {
    write("Paper.java");
    assertThat(find(BY_NAME))
        .isEqualTo(
            Handin.Unusable.of(
                HandinStatus.MISSING,
                "no source file is named after paper-pieces or 14391; the hand-in holds only Paper.java; give your file, or its folder, that name"));
  }

  @Test
  void aLinkIsRefusedNotFollowed() throws IOException {
    write("answers/Reference.java");
    Files.createSymbolicLink(
        root.resolve("PaperPieces.java"), root.resolve("answers/Reference.java"));
    Files.createSymbolicLink(root.resolve("14391"), root.resolve("answers"));
    assertThat(find(BY_NAME))
        .isEqualTo(
            Handin.Unusable.of(
                HandinStatus.REFUSED,
                "PaperPieces.java is a link or a special file; hand in the source itself"));
  }

  @Test
  void anOversizedSourceIsRefused() throws IOException {
    Files.write(root.resolve("PaperPieces.java"), new byte[(1 << 20) + 1]);
    assertThat(find(BY_NAME))
        .isEqualTo(
            Handin.Unusable.of(
                HandinStatus.REFUSED,
                "PaperPieces.java makes the source exceed the limit of 1 MB"));
  }
}

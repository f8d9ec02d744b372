package gavel.author;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Place;
import gavel.base.Resources;
import gavel.base.store.AtomicFiles;
import gavel.base.store.FileTrees;
import gavel.source.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a small complete problem, for its setter to change step by step. */
public final class Scaffold {
  private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]{0,63}");
  private static final List<String> JUNIT_FILES =
      List.of(
          "provided/IntStack.java",
          "reference/ArrayStack.java",
          "tests/ArrayStackTest.java",
          "tests/GrowthTest.java",
          "solutions/wrong-answer/NeverShrinks.java",
          "solutions/runtime-error/NeverGrows.java");

  private static final List<String> PYTEST_FILES =
      List.of(
          "reference/stack.py",
          "tests/test_stack.py",
          "tests/test_many.py",
          "solutions/wrong-answer/first_in_first_out.py",
          "solutions/runtime-error/never_grows.py");

  /** By language, with the reference first. */
  private static final Map<String, List<String>> PROGRAM_FILES =
      new TreeMap<>(
          Map.of(
              "java",
                  List.of(
                      "Reference.java",
                      "solutions/accepted/Streams.java",
                      "solutions/wrong-answer/Overflow.java"),
              "cpp", List.of("reference.cpp", "solutions/wrong-answer/overflow.cpp"),
              "c", List.of("reference.c", "solutions/wrong-answer/overflow.c"),
              "python",
                  List.of(
                      "reference.py",
                      "solutions/accepted/loop.py",
                      "solutions/wrong-answer/distinct.py")));

  /** How submissions are tested. */
  public enum Kind {
    PROGRAM,
    JUNIT,
    PYTEST;

    public String usualLanguage() {
      return this == PYTEST ? "python" : "java";
    }
  }

  private Scaffold() {}

  /** Makes the folder {@code id} inside {@code parent}, and returns the files in it. */
  public static List<Path> create(Path parent, String id, Kind kind, Language language) {
    List<String> code =
        switch (kind) {
          case PROGRAM -> PROGRAM_FILES.get(language.id());
          case JUNIT -> JUNIT_FILES;
          case PYTEST -> PYTEST_FILES;
        };
    if (kind != Kind.PROGRAM && !language.id().equals(kind.usualLanguage())) {
      throw new BadInputException(
          kind == Kind.JUNIT ? "a JUnit problem is in Java" : "a pytest problem is in Python");
    }
    if (code == null) {
      throw new BadInputException(
          "there is no template in "
              + language.name()
              + "; there are "
              + String.join(", ", PROGRAM_FILES.keySet()));
    }
    List<String> files =
        Stream.concat(Stream.of("problem.yaml", "statement.md"), code.stream()).toList();
    if (!ID.matcher(id).matches()) {
      throw new BadInputException(
          "'" + id + "' cannot be an id: use up to 64 letters, digits and dashes, as in two-sum");
    }
    Path folder = parent.resolve(id);
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(Place.of(folder), "exists already, and is left as it is");
    }
    try {
      Files.createDirectories(folder);
      for (String file : files) {
        String template =
            Resources.text(
                Scaffold.class, "scaffold/" + kind.name().toLowerCase(Locale.ROOT) + "/" + file);
        AtomicFiles.write(
            folder.resolve(file), template.replace("@ID@", id).replace("@REFERENCE@", code.get(0)));
      }
    } catch (IOException e) {
      FileTrees.delete(folder);
      throw new JudgeException("cannot write " + folder, e);
    }
    return files.stream().map(folder::resolve).toList();
  }
}

package gavel.author;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Problems in a test's own folder. */
public final class Projects {
  /**
   * Adds two digits. Its reference and solutions are Java, the one language that is always there.
   */
  public static final String SUM =
      """
      name: Sum
      limits: {time: 2s, memory: 256MB}
      reference: Reference.java
      """;

  public static final String DIGITS = "input:\n  - line: {a: 0..9, b: 0..9}\n";
  public static final String ONE_TEST = "tests:\n  - {name: one, input: 1 2, answer: 3}\n";

  private Projects() {}

  /** Writes the descriptor and a reference that adds, and returns the descriptor. */
  public static Path sum(Path folder, String moreKeys) throws IOException {
    solution(folder.resolve("Reference.java"), "System.out.println(a + b);");
    return Files.writeString(folder.resolve("problem.yaml"), SUM + moreKeys);
  }

  /** A program that reads a and b on line 4, and does {@code body} on line 5. */
  public static Path solution(Path file, String body) throws IOException {
    return program(
        file,
        "var in = new java.util.Scanner(System.in);\nint a = in.nextInt(), b = in.nextInt();\n"
            + body);
  }

  public static Path program(Path file, String body) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(
        file,
        "class Main {\npublic static void main(String[] args) throws Exception {\n"
            + body
            + "\n}\n}\n");
  }

  /** A problem with a generator program, which does {@code body} with its seed and size. */
  public static Path generated(Path folder, String body, String moreKeys) throws IOException {
    program(
        folder.resolve("Generator.java"),
        "long seed = Long.parseLong(args[0]); int size = Integer.parseInt(args[1]);\n" + body);
    return sum(folder, "generator: Generator.java\n" + moreKeys + ONE_TEST);
  }
}

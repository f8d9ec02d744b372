package gavel.testing;

import gavel.base.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A course's files, and students' solutions to its problem "sum", from src/test/resources/course.
 */
public final class Course {
  public static final Path FOLDER = Path.of("src/test/resources/course").toAbsolutePath();
  public static final Path SUM = FOLDER.resolve("problems/sum");

  /** "sum" is worth 50 points and "echo" 10. */
  public static final Path ASSIGNMENT = FOLDER.resolve("assignment.yaml");

  /** Part of the hidden test's input and of its answer. */
  public static final String SECRET = "7654321";

  /** What Classroom 50's runner gives an autograder. */
  public static final Map<String, String> CLASSROOM_50 =
      Map.of(
          "CLASSROOM",
          "cs1",
          "ASSIGNMENT",
          "hw1",
          "USERNAME",
          "ann",
          "ASSIGNMENT_TYPE",
          "group",
          "SUBMISSION_TAG",
          "submit/1",
          "COMMIT_URL",
          "https://example.org/commit",
          "RELEASE_URL",
          "https://example.org/release",
          "REVIEW_URL",
          "https://example.org/review");

  private Course() {}

  public static Path solution(String name) {
    return FOLDER.resolve("solutions").resolve(name);
  }

  /** Copies a solution to {@code file}, making its folders. */
  public static Path handIn(String name, Path file) throws IOException {
    AtomicFiles.write(file, Files.readString(solution(name)));
    return file;
  }
}

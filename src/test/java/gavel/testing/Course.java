package gavel.testing;

import gavel.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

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

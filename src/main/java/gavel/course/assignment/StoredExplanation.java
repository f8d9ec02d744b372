package gavel.course.assignment;

import static java.util.Objects.requireNonNull;

import gavel.author.explain.Explanation;
import gavel.base.JudgeException;
import java.io.IOException;

/**
 * An explanation as the cache and a server store it. The names of its components are a format that
 * later releases read.
 */
public final class StoredExplanation {
  private StoredExplanation() {}

  public static byte[] bytesOf(Explanation explanation) {
    try {
      return StoredResult.JSON.writeValueAsBytes(explanation);
    } catch (IOException e) {
      throw new JudgeException("cannot store an explanation", e);
    }
  }

  public static Explanation read(byte[] bytes) {
    try {
      return requireNonNull(StoredResult.JSON.readValue(bytes, Explanation.class));
    } catch (IOException e) {
      throw new JudgeException("cannot read a stored explanation", e);
    }
  }
}

package gavel.report.classroom;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.course.marks.ProblemMarks;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The first error of a student's program that does not compile. */
record CompileFailure(ProblemMarks task) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern START = Pattern.compile("error: |^\\s*File \"");

  /** Python and javac say these of mistakes that have nothing in common. */
  private static final Set<String> VAGUE =
      Set.of(
          "SyntaxError: invalid syntax",
          "illegal start of expression",
          "illegal start of type",
          "not a statement");

  /** Equal for equal mistakes. */
  String symptom() {
    List<String> lines = VAGUE.contains(task.note()) ? lines() : List.of();
    // Both compilers quote the source on the line after its place.
    return lines.size() < 2
        ? task.note()
        : task.note() + ", in " + StringUtils.normalizeSpace(lines.get(1));
  }

  /** The compiler's messages, without any warnings before the first error. */
  List<String> lines() {
    try {
      List<String> all = JSON.readTree(task.json()).path("message").asText("").lines().toList();
      List<String> fromError = all.stream().dropWhile(START.asPredicate().negate()).toList();
      return fromError.isEmpty() ? all : fromError;
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}

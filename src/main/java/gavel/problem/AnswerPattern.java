package gavel.problem;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import gavel.base.store.Data;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** An answer that is a regular expression, in the syntax of RE2. */
public record AnswerPattern(Data answer) {
  public boolean isFoundIn(String output, boolean ignoreCase) {
    return Pattern.compile(text(), Pattern.MULTILINE | (ignoreCase ? Pattern.CASE_INSENSITIVE : 0))
        .matcher(output)
        .find();
  }

  /** Why the answer is not a regular expression, if it is not. */
  public Optional<String> fault() {
    try {
      Pattern.compile(text());
      return Optional.empty();
    } catch (PatternSyntaxException e) {
      boolean isUnsupported = e.getPattern().matches("(?s)\\(\\?[=!<>].*|\\\\[1-9k].*");
      return Optional.of(
          e.getDescription()
              + " in '"
              + e.getPattern()
              + "'"
              + (isUnsupported ? "; look-around and back references are not supported" : ""));
    }
  }

  private String text() {
    return StringUtils.stripEnd(answer.text(), "\n");
  }
}

package gavel.problem.format.project.gradle;

import gavel.base.Place;
import java.util.List;

/**
 * A {@link Statement} with its arguments worked out.
 *
 * @param line the line on which it starts, to quote in a message
 */
public record Setting(
    String path, Operator operator, List<Value> values, Place place, String line) {
  /** What a statement does with its values. A call adds them. */
  public enum Operator {
    DECLARES,
    ASSIGNS,
    ADDS
  }

  /** Whether the whole path matches a regular expression. */
  public boolean is(String pathPattern) {
    return operator != Operator.DECLARES && path.matches(pathPattern);
  }

  public List<String> texts() {
    return Value.texts(values);
  }

  /** Whether every value is plain text. */
  public boolean isKnown() {
    return texts().size() == values.size();
  }
}

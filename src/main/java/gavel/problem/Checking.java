package gavel.problem;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** How an output is compared with an answer. */
public sealed interface Checking {
  static Checking tokens() {
    return new Tokens(false, false, Optional.empty());
  }

  /** Adds a tolerance. A regular expression and a checker program are left as they are. */
  default Checking within(Tolerance tolerance) {
    Optional<Tolerance> given = Optional.of(tolerance);
    if (this instanceof Tokens tokens) {
      return new Tokens(tokens.ignoreCase(), tokens.exactSpace(), given);
    }
    if (this instanceof AnyCase anyCase) {
      return new AnyCase(anyCase.inner().within(tolerance));
    }
    return this instanceof Lines
        ? new Lines(given)
        : this instanceof Contains
            ? new Contains(given)
            : this instanceof Exact ? new Tokens(false, true, given) : this;
  }

  default Checking inAnyCase() {
    return this instanceof Regex
        ? new Regex(true)
        : this instanceof Programs || this instanceof AnyCase ? this : new AnyCase(this);
  }

  /** Token by token. With a tolerance, a number in the answer is compared as a number. */
  record Tokens(boolean ignoreCase, boolean exactSpace, Optional<Tolerance> tolerance)
      implements Checking {}

  /** A number is accepted if it is within either tolerance. */
  record Tolerance(BigDecimal absolute, BigDecimal relative) {}

  /** Line by line, apart from white space at the end of a line and at the very end. */
  record Lines(Optional<Tolerance> tolerance) implements Checking {}

  /** The answer's lines are in the output, in order and as whole words and numbers. */
  record Contains(Optional<Tolerance> tolerance) implements Checking {}

  /** The answer is a regular expression, which some part of the output matches. */
  record Regex(boolean ignoreCase) implements Checking {}

  /** Another comparison, made in lower case. */
  record AnyCase(Checking inner) implements Checking {}

  /** Byte by byte. An answer that was typed inline does not say whether its last line is ended. */
  record Exact(boolean mayOmitLastLineBreak) implements Checking {}

  /** Every program must accept. There is none when an interactor decides alone. */
  record Programs(List<Tool> tools) implements Checking {
    public Programs {
      tools = List.copyOf(tools);
    }
  }
}

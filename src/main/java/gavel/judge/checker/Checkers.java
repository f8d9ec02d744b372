package gavel.judge.checker;

import gavel.base.store.Scratch;
import gavel.problem.Checking;
import gavel.problem.Tool;
import gavel.run.Runner;
import java.util.function.Function;

/** Makes the checker that a problem declares. */
public final class Checkers {
  private Checkers() {}

  /** {@code runners} is asked for a checker program only when there is an output to check. */
  public static Checker of(Checking checking, Function<Tool, Runner> runners, Scratch scratch) {
    return checking instanceof Checking.Programs programs
        ? new ProgramChecker(programs.tools(), runners, scratch)
        : builtIn(checking);
  }

  /** Makes a checker that needs no program. */
  public static Checker builtIn(Checking checking) {
    if (checking instanceof Checking.Tokens tokens) {
      return new TokenChecker(tokens);
    }
    if (checking instanceof Checking.Lines lines) {
      return new LineChecker(lines);
    }
    if (checking instanceof Checking.Contains contains) {
      return new ContainsChecker(contains);
    }
    if (checking instanceof Checking.Regex regex) {
      return new RegexChecker(regex);
    }
    if (checking instanceof Checking.AnyCase anyCase) {
      return new AnyCaseChecker(builtIn(anyCase.inner()));
    }
    if (checking instanceof Checking.Exact exact) {
      return new ExactChecker(exact);
    }
    throw new IllegalArgumentException("not built in: " + checking);
  }
}

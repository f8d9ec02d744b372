package gavel.run;

import gavel.base.Limits;
import gavel.base.Os;
import gavel.run.sandbox.Exit;
import gavel.source.SourceLine;
import java.util.Map;
import java.util.Optional;

/** Builds the endings that are the same in every language. */
public final class Endings {
  private static final Map<String, String> SIGNAL_MEANINGS =
      Map.of(
          "SIGSEGV", " (invalid memory access)",
          "SIGBUS", " (invalid memory access)",
          "SIGFPE", " (arithmetic error, such as division by zero)",
          "SIGABRT", " (aborted)",
          "SIGILL", " (illegal instruction, as when a function lacks its return)");

  private static final String STACK_ADVICE =
      "look for recursion that never ends; if it is only deep, raise --stack-limit or the problem's limits.stack";

  private Endings() {}

  /** A stack overflow that a language's runtime reports. */
  public static Ending.Crashed stackOverflow(String trace, Optional<SourceLine> line) {
    return new Ending.Crashed(
        "stack overflow", "had a stack overflow", trace, line, Optional.of(STACK_ADVICE));
  }

  /** A stack overflow that the operating system reports. */
  public static Ending.Crashed nativeStackOverflow(String trace, Optional<SourceLine> line) {
    return new Ending.Crashed(
        "stack overflow",
        "had a stack overflow" + (Os.CURRENT == Os.WINDOWS ? "" : " (SIGSEGV)"),
        trace,
        line,
        Optional.of(STACK_ADVICE + "; a large local array does it too"));
  }

  static Ending withSizeOfStack(Ending ending, Limits limits) {
    return ending instanceof Ending.Crashed crash
            && crash.hint().filter(hint -> hint.startsWith(STACK_ADVICE)).isPresent()
        ? crash.withHint("the stack holds " + limits.stack() + "; " + crash.hint().get())
        : ending;
  }

  /** The ending that the exit status alone shows. */
  public static Ending of(Exit exit) {
    if (exit instanceof Exit.Code code) {
      return new Ending.Exited(code.value());
    }
    if (exit instanceof Exit.Stopped stopped) {
      return new Ending.Exceeded(stopped.limit());
    }
    if (exit.equals(Exit.stackOverflow())) {
      return nativeStackOverflow("", Optional.empty());
    }
    if (exit instanceof Exit.Signal signal) {
      return Ending.Crashed.of(
          signal.name(),
          "was ended by " + signal.name() + SIGNAL_MEANINGS.getOrDefault(signal.name(), ""));
    }
    throw new IllegalArgumentException(exit.toString());
  }

  /** An uncaught exception; {@code text} is its type and message. */
  public static Ending.Crashed exception(
      String type, String text, String trace, Optional<SourceLine> line) {
    String simpleType = type.substring(type.lastIndexOf('.') + 1);
    Optional<String> hint =
        Optional.ofNullable(
            switch (simpleType) {
              case "StackOverflowError" -> STACK_ADVICE;
              case "RecursionError" ->
                  "look for recursion that never ends, or raise sys.setrecursionlimit";
              default -> null;
            });
    String firstLine = text.lines().findFirst().orElse(type);
    return new Ending.Crashed(
        type,
        hint.isPresent() ? "had a stack overflow (" + type + ")" : "threw " + firstLine,
        trace,
        line,
        hint);
  }
}

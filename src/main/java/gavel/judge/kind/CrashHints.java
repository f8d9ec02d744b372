package gavel.judge.kind;

import gavel.run.Ending;
import gavel.run.sandbox.LimitKind;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.outline.Habits;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Advice for a beginner whose code crashes or never ends, in any kind of test. */
public final class CrashHints {
  private static final Pattern UNKNOWN_MODULE =
      Pattern.compile(
          "name '(math|sys|os|re|random|string|time|collections|itertools|functools|heapq|bisect)' is not defined");

  private CrashHints() {}

  public static Optional<String> onAnyCrash(Ending.Crashed crash) {
    boolean opensAWindow =
        crash.kind().equals("java.awt.HeadlessException")
            || crash
                .trace()
                .matches(
                    "(?s).*(at java\\.desktop/(javax\\.swing|sun\\.(swing|font|awt))\\.|tkinter).*");
    return opensAWindow
        ? Optional.of(
            place(crash)
                + " opens a dialog box or a window, but there is no screen here; read standard input and print instead")
        : UNKNOWN_MODULE
            .matcher(crash.summary())
            .results()
            .findFirst()
            .map(name -> "add 'import " + name.group(1) + "' at the top of the file")
            .or(crash::hint);
  }

  /** For a test that is known to be small. */
  public static Optional<String> onSpinning(Source source, Ending ending) {
    return Optional.of(
            "this is most likely a loop that never ends; check that each loop changes what its condition tests")
        .filter(
            hint ->
                ending.equals(new Ending.Exceeded(LimitKind.CPU_TIME))
                    && Habits.loopsWithoutRecursion(
                        source.units().stream()
                            .map(SourceFile::text)
                            .collect(Collectors.joining("\n"))));
  }

  /** Such as "line 7". */
  public static String place(Ending.Crashed crash) {
    return crash.line().map(known -> "line " + known.line()).orElse("the program");
  }
}

package gavel.judge.kind.unit;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.Data;
import gavel.judge.kind.CrashHints;
import gavel.judge.kind.Ruling;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import gavel.run.Ending;
import gavel.run.MethodRun;
import gavel.source.SourceLine;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows why a JUnit test failed: its source, the two values, and where the student's code was. */
final class MethodEvidence {

  private MethodEvidence() {}

  /** {@code test} is the method's source, if that is known. */
  static Evidence of(
      String message, Ruling ruling, MethodRun run, Excerpt test, List<String> hints) {
    List<String> values = run.objection().map(MethodRun.Objection::values).orElse(List.of());
    Optional<Ending.Crashed> crash =
        ruling.crash(run.ending()).or(() -> run.objection().flatMap(MethodRun.Objection::cause));
    String place =
        run.objection()
            .flatMap(MethodRun.Objection::cause)
            .flatMap(Ending.Crashed::line)
            .map(line -> " (thrown at " + line + ")")
            .orElse("");
    Evidence.Titles titles =
        new Evidence.Titles(
            test.text().isEmpty() ? "" : "test",
            values.isEmpty() ? "" : "expected",
            values.isEmpty() ? "" : "actual",
            "printed");
    int difference =
        values.isEmpty()
            ? -1
            : Arrays.mismatch(values.get(0).getBytes(UTF_8), values.get(1).getBytes(UTF_8));
    IntFunction<Excerpt> value =
        index ->
            values.isEmpty()
                ? Excerpt.NONE
                : difference < 0
                    ? Excerpt.head(Data.of(values.get(index)))
                    : Excerpt.around(Data.of(values.get(index)), difference);
    return new Evidence(
        message + place,
        Stream.concat(hints.stream(), crash.flatMap(CrashHints::onAnyCrash).stream()).toList(),
        titles,
        whole(run),
        test,
        value.apply(0),
        value.apply(1),
        run.printed(),
        crash,
        Optional.empty(),
        List.of(),
        Optional.empty());
  }

  /** With a mark on the line at which the test stopped, if that lies in it. */
  static Excerpt source(String text, int firstLine, Optional<SourceLine> stopped) {
    List<String> lines = text.lines().toList();
    int index = stopped.map(line -> line.line() - firstLine).orElse(-1);
    if (index < 0 || index >= lines.size()) {
      Excerpt head = Excerpt.head(Data.of(text));
      return new Excerpt(head.text(), firstLine, OptionalInt.empty(), false, head.cutAfter());
    }
    String before =
        lines.stream().limit(index).map(line -> line + "\n").collect(Collectors.joining())
            + lines.get(index).replaceFirst("\\S.*", "");
    Excerpt around = Excerpt.around(Data.of(text), before.getBytes(UTF_8).length);
    return new Excerpt(
        around.text(),
        around.firstLine() + firstLine - 1,
        around.mark(),
        around.cutBefore(),
        around.cutAfter());
  }

  /** A message of several lines may draw something, which one line would spoil. */
  private static List<Evidence.Exhibit> whole(MethodRun run) {
    return run
        .objection()
        .filter(found -> found.values().isEmpty() && found.message().strip().lines().count() > 1)
        .map(
            found ->
                new Evidence.Exhibit("message", Excerpt.head(Data.of(found.message().strip()))))
        .stream()
        .toList();
  }
}

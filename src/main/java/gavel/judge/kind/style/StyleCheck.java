package gavel.judge.kind.style;

import gavel.base.JudgeException;
import gavel.guest.StyleReport;
import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.result.Evidence;
import gavel.judge.result.Margin;
import gavel.judge.result.Outcome;
import gavel.problem.Verdict;
import gavel.run.RunnerKind;
import gavel.run.sandbox.Usage;
import gavel.source.Provided;
import gavel.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Has Checkstyle read a student's own Java. With findings the test fails, and keeps some points.
 */
record StyleCheck(StyleEntry entry, Checkstyle checkstyle) implements Check {
  private static final int MOST_SHOWN = 1000;

  @Override
  public boolean decidesTheVerdict() {
    return false;
  }

  @Override
  public Outcome.Judged judge(PreparedTest test, ProgramUnderTest program, boolean fresh) {
    Source source = program.program().source();
    if (!source.language().buildsClasses()) {
      return Outcome.Judged.withoutARun(
          Verdict.AC, Evidence.of("style is checked only in Java", List.of(), ""));
    }
    Provided provided = program.program().input().provided();
    List<StyledFile> files =
        Stream.concat(source.units().stream(), provided.compilable(source).stream())
            .map(file -> StyledFile.of(file, source))
            .toList();
    List<StyleReport> reports =
        checkstyle.check(files.stream().map(StyledFile::forCheckstyle).toList());
    List<Evidence.Remark> remarks = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      StyledFile file = files.get(i);
      StyleReport report = reports.get(i);
      boolean isUnused = i >= source.units().size();
      if (report.unparsable() && isUnused) {
        skipped.add(file.name());
      } else if (!report.failure().isEmpty()) {
        throw new JudgeException(
            "Checkstyle cannot "
                + (report.unparsable()
                    ? "parse " + file.name() + ", though it compiles"
                    : "check " + file.name())
                + ": "
                + report.failure());
      }
      file.remarks(report).forEach(remarks::add);
    }
    return outcome(remarks, skipped);
  }

  private Outcome.Judged outcome(List<Evidence.Remark> remarks, List<String> skipped) {
    int count = remarks.size();
    String message = "Checkstyle has " + count + (count == 1 ? " finding" : " findings");
    return new Outcome.Judged(
        count == 0 ? Verdict.AC : Verdict.WA,
        Usage.NONE,
        RunnerKind.FRESH,
        Margin.CLEAR,
        Optional.of(
            Evidence.of(message, List.of(), "", remarks.subList(0, Math.min(count, MOST_SHOWN)))),
        skipped.stream()
            .findFirst()
            .map(
                name ->
                    "the style of "
                        + name
                        + " was not checked: Checkstyle cannot parse it, and the tests do not name it"),
        entry.awardFor(count).filter(any -> count > 0),
        Optional.empty());
  }
}

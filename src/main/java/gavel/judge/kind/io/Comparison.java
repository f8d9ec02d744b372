package gavel.judge.kind.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.ShellLine;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.checker.Appraisal;
import gavel.judge.checker.Mismatch;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.Ruling;
import gavel.judge.result.Evidence;
import gavel.judge.result.Excerpt;
import gavel.problem.Award;
import gavel.problem.Invocation;
import gavel.problem.Verdict;
import gavel.run.CreatedFile;
import gavel.run.Ending;
import gavel.run.Run;
import gavel.source.SourceFile;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The comparison of one of a run's outputs with its answer: the first that is wrong, or else the
 * main one.
 *
 * @param file the name of the output file; empty for standard output
 * @param output empty if the file was not there to be read
 */
record Comparison(
    Optional<String> file,
    Optional<Data> answer,
    Optional<Data> output,
    Optional<Mismatch> mismatch,
    Optional<Award> award,
    Optional<String> doubt) {
  private static final int MOST_GIVEN_SHOWN = 3;

  /** Nothing is compared unless the program ended well. */
  static Comparison of(PreparedTest test, OutputCheck check, Run run) {
    Invocation invocation = check.invocation();
    List<Invocation.Creation> files = invocation.creates();
    boolean endedWell = endedWell(check, run);
    Comparison main =
        invocation.checksOutput() || files.isEmpty()
            ? compare(
                test,
                check,
                run,
                check.io().output(),
                Optional.of(test.answer()).filter(answer -> invocation.checksOutput()),
                endedWell)
            : compare(
                test, check, run, Optional.of(files.get(0).name()), files.get(0).content(), false);
    if (endedWell && !run.ending().isExitWith(invocation.exitCode())) {
      return new Comparison(
          main.file,
          main.answer,
          main.output,
          Optional.of(
              Mismatch.of(
                  "the program exited with code 0, but should exit with " + invocation.exitCode())),
          Optional.empty(),
          Optional.empty());
    }
    return main.mismatch.isPresent() || !endedWell
        ? main
        : files.stream()
            .map(file -> compare(test, check, run, Optional.of(file.name()), file.content(), true))
            .filter(one -> one.mismatch.isPresent())
            .findFirst()
            .orElse(main);
  }

  /** Exiting with 0 where another code was due is a wrong answer, and no crash. */
  static boolean endedWell(OutputCheck check, Run run) {
    return run.succeeded() || run.ending().isExitWith(check.invocation().exitCode());
  }

  private static Comparison compare(
      PreparedTest test,
      OutputCheck check,
      Run run,
      Optional<String> file,
      Optional<Data> answer,
      boolean judged) {
    CreatedFile left = run.outputIn(file);
    if (!(left instanceof CreatedFile.Plain plain)) {
      return new Comparison(
          file,
          answer,
          Optional.empty(),
          Optional.of(Mismatch.of("the program " + ((CreatedFile.Unusable) left).reason()))
              .filter(fault -> judged),
          Optional.empty(),
          Optional.empty());
    }
    Appraisal appraisal =
        answer
            .filter(due -> judged)
            .map(due -> check.checker().appraise(test.input(), due, plain.content()))
            .orElse(Appraisal.RIGHT);
    Optional<Mismatch> mismatch =
        appraisal
            .mismatch()
            .map(
                found ->
                    new Mismatch(
                        file.map(name -> "in " + name + ": ").orElse("") + found.message(),
                        found
                            .firstDifference()
                            .or(() -> answer.flatMap(due -> inWhiteSpace(due, plain.content())))));
    return new Comparison(
        file, answer, Optional.of(plain.content()), mismatch, appraisal.award(), appraisal.doubt());
  }

  /** Not every checker names a place, and two texts that differ only so would look the same. */
  private static Optional<Mismatch.Offsets> inWhiteSpace(Data answer, Data output) {
    Excerpt due = Excerpt.head(answer);
    Excerpt got = Excerpt.head(output);
    int at = Arrays.mismatch(due.text().getBytes(UTF_8), got.text().getBytes(UTF_8));
    return at >= 0 && !due.cutAfter() && !got.cutAfter() && due.hasTheWordsOf(got)
        ? Optional.of(new Mismatch.Offsets(at, at))
        : Optional.empty();
  }

  Evidence evidence(
      Ruling ruling, PreparedTest test, OutputCheck check, Run run, List<String> hints) {
    Optional<Mismatch.Offsets> difference = ruling.fault().flatMap(Mismatch::firstDifference);
    Invocation invocation = check.invocation();
    boolean showsInput = invocation.equals(Invocation.PLAIN) || test.input().head(1).length > 0;
    Evidence.Titles titles =
        new Evidence.Titles(
            showsInput ? check.io().input().orElse("input") : "",
            answer.isEmpty() ? "" : "expected" + file.map(name -> " in " + name).orElse(""),
            output.isEmpty() ? "" : file.orElse("output"),
            Evidence.Titles.STREAMS.errors());
    Data due = answer.orElse(Data.EMPTY);
    Data got = output.orElse(Data.EMPTY);
    String code =
        ruling.verdict() == Verdict.RE
                && invocation.exitCode() != 0
                && run.ending() instanceof Ending.Exited
            ? ", but should exit with " + invocation.exitCode()
            : "";
    return new Evidence(
        ruling.fault().map(Mismatch::message).orElse("the output is right") + code,
        hints,
        titles,
        setting(invocation),
        Excerpt.head(test.input()),
        difference.map(at -> Excerpt.around(due, at.inAnswer())).orElseGet(() -> Excerpt.head(due)),
        difference.map(at -> Excerpt.around(got, at.inOutput())).orElseGet(() -> Excerpt.head(got)),
        run.errors(),
        ruling.crash(run.ending()),
        output.map(Key::of),
        List.of(),
        Optional.empty());
  }

  private static List<Evidence.Exhibit> setting(Invocation invocation) {
    Stream<Evidence.Exhibit> arguments =
        Stream.of(invocation.arguments())
            .filter(words -> !words.isEmpty())
            .map(
                words ->
                    new Evidence.Exhibit("arguments", Excerpt.head(Data.of(ShellLine.of(words)))));
    return Stream.concat(
            arguments,
            invocation.given().stream()
                .filter(Comparison.firstOfItsContent())
                .limit(MOST_GIVEN_SHOWN)
                .map(
                    file ->
                        new Evidence.Exhibit("given " + file.name(), Excerpt.head(file.content()))))
        .toList();
  }

  /** A file may be given under two names. */
  private static Predicate<SourceFile> firstOfItsContent() {
    Set<Data> seen = new HashSet<>();
    return file -> seen.add(file.content());
  }
}

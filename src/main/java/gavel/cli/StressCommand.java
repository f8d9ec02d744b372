package gavel.cli;

import gavel.core.BadInputException;
import gavel.core.Durations;
import gavel.core.Parallel;
import gavel.core.ShellLine;
import gavel.engine.Engine;
import gavel.format.folder.PlainFolder;
import gavel.language.Source;
import gavel.language.handin.Handin;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.problem.Problem;
import gavel.program.Build;
import gavel.program.Program;
import gavel.report.Finding;
import gavel.report.FindingText;
import gavel.report.Panel;
import gavel.report.StressReport;
import gavel.stress.Counterexample;
import gavel.stress.HuntResult;
import gavel.stress.OwnGenerator;
import gavel.stress.Samples;
import gavel.stress.Stress;
import gavel.stress.Supply;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "stress",
    sortOptions = false,
    customSynopsis = {
      "gavel stress [OPTIONS] PROBLEM FILE",
      "       gavel stress [OPTIONS] FILE --against OTHER --generator GEN"
    },
    description = {
      "Look for an input on which a submission fails, and shrink it.",
      "Unless told otherwise it tries 1000 inputs of growing size, and picks a seed."
    })
final class StressCommand extends Subcommand {
  private static final int USUAL_COUNT = 1000;
  private static final int ENDLESS = Integer.MAX_VALUE;

  @Mixin private ProblemArgument problem;

  /** With no problem, the file is the first argument. */
  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "A source file, or a folder of them.")
  private @Nullable Path file;

  @Mixin private JudgingOptions judging;
  @Mixin private SupplyOptions supply;

  @Option(
      names = "--from",
      paramLabel = "TEST",
      description = "Shrink this test, or the input in this file, in place of a search.")
  private @Nullable String from;

  @Mixin private RandomOptions random;

  @Option(
      names = "--duration",
      paramLabel = "TIME",
      description = "Search this long, and shrink for as long, as in 30s.")
  private @Nullable String duration;

  @Mixin private FindKeeper saving;

  @Override
  Optional<String> language() {
    return judging.language.typed();
  }

  @Override
  int run(Engine engine) {
    Optional<Duration> time = Optional.ofNullable(duration).map(StressCommand::parseDuration);
    int count = random.count(time.isPresent() ? ENDLESS : USUAL_COUNT, ENDLESS);
    int maxSize = supply.maxSize();
    engine.workbench().openSandboxEarly();
    try (PreparedProblem prepared =
        judging.prepare(engine, supply.applyTo(problem.limited(load(engine), console())))) {
      Source submission = submission(engine, prepared);
      Consumer<Counterexample> keeper = saving.keeper(prepared, console());
      if (!prepared.reference().exists() && !prepared.problem().isInteractive()) {
        throw new BadInputException(
            prepared.problem().id()
                + " has no reference solver; name a solution, such as a brute force, with --against");
      }
      engine.noticeIfUncontained();
      Stress.Plan plan =
          new Stress.Plan(
              from == null ? random.seedOrPick(console()) : random.seedOr(1),
              count,
              time,
              maxSize,
              !saving.addsToTheProblem(),
              engine.workbench().jobs(prepared.limits(submission.language())));
      prepared.reference().buildAhead();
      CompletableFuture<Optional<OwnGenerator>> ownGenerator =
          Parallel.start(() -> supply.generator(engine, prepared));
      Build build = engine.workbench().build(submission).asProgram();
      if (build instanceof Build.Failed failure) {
        console()
            .out()
            .print(
                common.json()
                    ? StressReport.json(failure, plan.seed()) + "\n"
                    : new FindingText(ink()).of(Finding.of(failure, Panel.Size.TERMINAL)));
        return ExitCode.FAILED;
      }
      StressReport report;
      try (Program program = ((Build.Built) build).program();
          OwnGenerator generator = Parallel.await(ownGenerator).orElse(null)) {
        report = stress(program, prepared, Optional.ofNullable(generator), plan);
      }
      console().out().print(common.json() ? report.json() + "\n" : report.text(ink()));
      report.result().find().map(HuntResult.Find::example).ifPresent(keeper);
      return report.result().find().isPresent() ? ExitCode.FAILED : ExitCode.OK;
    }
  }

  private static Duration parseDuration(String typed) {
    return Durations.parse(typed)
        .orElseThrow(
            () ->
                new BadInputException(
                    "--duration needs a positive time with a unit, such as 30s, not '"
                        + typed
                        + "'"));
  }

  private Problem load(Engine engine) {
    if (file != null) {
      return judging.load(engine, problem.typed());
    }
    if (!judging.hasAgainst() || (!supply.areGiven() && from == null)) {
      throw new BadInputException(
          "stress needs PROBLEM FILE, or else FILE with --against and --generator or --shape");
    }
    return Problem.none(PlainFolder.USUAL);
  }

  private Source submission(Engine engine, PreparedProblem prepared) {
    Path location = file == null ? Path.of(problem.typed()) : file;
    Handin.Found handin = engine.handin(prepared.problem(), location).require(location);
    handin.doubts().forEach(console()::notice);
    return judging.debugs() ? engine.debugging(handin.source()) : handin.source();
  }

  private StressReport stress(
      Program program,
      PreparedProblem prepared,
      Optional<OwnGenerator> generator,
      Stress.Plan plan) {
    Optional<PreparedTest> start =
        Optional.ofNullable(from).map(typed -> StressStart.named(typed, prepared, console()));
    List<Supply> supplies =
        generator
            .map(List::<Supply>of)
            .orElseGet(
                () ->
                    SupplyOptions.of(
                        prepared, start.map(PreparedTest::input).stream().toList(), console()));
    if (supplies.isEmpty() && (start.isEmpty() || !prepared.validation().hasValidator())) {
      throw ShapeCommand.noneFound(prepared.problem());
    }
    try (Progress progress = new Progress(console())) {
      Stress stress =
          new Stress(
              prepared,
              supplies,
              plan,
              new StressProgress(
                  progress,
                  console(),
                  plan.count() == ENDLESS ? OptionalInt.empty() : OptionalInt.of(plan.count())));
      HuntResult result =
          start.map(given -> stress.shrink(program, given)).orElseGet(() -> stress.search(program));
      return new StressReport(
          result,
          plan.seed(),
          Optional.ofNullable(from),
          supplies.stream().anyMatch(one -> one.guess().isPresent()),
          Optional.of(replay(plan, result))
              .filter(line -> generator.map(OwnGenerator::repeats).orElse(true)));
    }
  }

  private String replay(Stress.Plan plan, HuntResult result) {
    int count = plan.count() == ENDLESS ? Math.max(Samples.CLIMB, result.drawn()) : plan.count();
    List<String> words = new ArrayList<>(List.of("gavel", "stress", problem.typed()));
    words.addAll(file == null ? List.of() : List.of(file.toString()));
    words.addAll(from == null ? List.of() : List.of("--from", from));
    words.addAll(List.of("--seed", Long.toString(plan.seed())));
    words.addAll(
        count == USUAL_COUNT || from != null
            ? List.of()
            : List.of("--count", Integer.toString(count)));
    Stream.of(judging.arguments(), supply.arguments(result.maxSize()), problem.limitArguments())
        .forEach(words::addAll);
    return ShellLine.toPaste(words);
  }
}

package gavel.cli;

import gavel.author.stress.Counterexample;
import gavel.author.stress.InputSource;
import gavel.author.stress.OwnGenerator;
import gavel.author.stress.RandomTests;
import gavel.author.stress.SearchResult;
import gavel.author.stress.StoredTests;
import gavel.author.stress.Stress;
import gavel.base.BadInputException;
import gavel.base.Cancellation;
import gavel.base.Durations;
import gavel.base.JudgeException;
import gavel.base.Parallel;
import gavel.base.ShellLine;
import gavel.base.store.Data;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.problem.Problem;
import gavel.problem.format.folder.PlainFolder;
import gavel.report.Finding;
import gavel.report.FindingText;
import gavel.report.Panel;
import gavel.report.StressJson;
import gavel.report.StressReport;
import gavel.run.Build;
import gavel.run.Program;
import gavel.source.Source;
import gavel.source.handin.Handin;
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
      "It runs the stored tests. Unless told otherwise it then tries 1000 inputs of growing size, and picks a seed."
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

  @Option(names = "--reveal", description = "Show hidden tests, and guess a shape from them too.")
  private boolean reveal;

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
  int run(Grader grader) {
    Optional<Duration> time = Optional.ofNullable(duration).map(StressCommand::parseDuration);
    int count = random.count(time.isPresent() ? ENDLESS : USUAL_COUNT, ENDLESS);
    int maxSize = supply.maxSize();
    grader.machine().openSandboxEarly();
    try (PreparedProblem prepared =
        judging.prepare(grader, supply.applyTo(problem.limited(load(grader), console())))) {
      Source submission = submission(grader, prepared);
      Consumer<Counterexample> keeper = saving.keeper(prepared, console());
      if (!prepared.reference().exists() && !prepared.problem().isInteractive()) {
        throw new BadInputException(
            prepared.problem().id()
                + " has no reference solver; name a solution, such as a brute force, with --against");
      }
      grader.noticeIfUncontained();
      Stress.Plan plan =
          new Stress.Plan(
              from == null ? random.seedOrPick(console()) : random.seedOr(1),
              count,
              time,
              maxSize,
              !saving.addsToTheProblem(),
              grader.machine().cores().jobs(prepared.limits(submission.language())));
      prepared.reference().buildAhead();
      CompletableFuture<Optional<OwnGenerator>> ownGenerator =
          Parallel.start(() -> supply.generator(grader, prepared));
      Build build =
          prepared
              .build(prepared.problem().asSubmission(submission), Cancellation.NEVER)
              .asProgram();
      if (build instanceof Build.Failed failure) {
        console()
            .out()
            .print(
                common.json()
                    ? StressJson.of(failure, plan.seed()) + "\n"
                    : new FindingText(ink()).of(Finding.of(failure, Panel.Size.TERMINAL)));
        return ExitCode.FAILED;
      }
      StressReport report;
      try (Program program = ((Build.Built) build).program();
          OwnGenerator generator = Parallel.await(ownGenerator).orElse(null)) {
        report = stress(program, prepared, Optional.ofNullable(generator), plan);
      }
      Stress.Examination result = report.result();
      console()
          .out()
          .print(common.json() ? StressJson.of(result, plan.seed()) + "\n" : report.text(ink()));
      result.search().failure().ifPresent(failure -> keeper.accept(failure.example()));
      return result.failed() ? ExitCode.FAILED : ExitCode.OK;
    }
  }

  static Duration parseDuration(String typed) {
    return Durations.parse(typed)
        .orElseThrow(
            () ->
                new BadInputException(
                    "--duration needs a positive time with a unit, such as 30s, not '"
                        + typed
                        + "'"));
  }

  private Problem load(Grader grader) {
    if (file != null) {
      return judging.load(grader, problem.typed());
    }
    if (!judging.hasAgainst() || (!supply.areGiven() && from == null)) {
      throw new BadInputException(
          "stress needs PROBLEM FILE, or else FILE with --against and --generator or --shape");
    }
    return Problem.none(PlainFolder.USUAL);
  }

  private Source submission(Grader grader, PreparedProblem prepared) {
    Path location = file == null ? Path.of(problem.typed()) : file;
    Handin.Found handin = grader.handin(prepared.problem(), location).require(location);
    handin.doubts().forEach(console()::notice);
    return grader.asAsked(handin.source(), judging.build.debugs(), judging.build.flags());
  }

  private StressReport stress(
      Program program,
      PreparedProblem prepared,
      Optional<OwnGenerator> generator,
      Stress.Plan plan) {
    Optional<PreparedTest> start =
        Optional.ofNullable(from)
            .map(typed -> StressStart.named(typed, prepared, reveal, console()));
    List<Data> given = start.map(PreparedTest::input).stream().toList();
    List<InputSource> supplies =
        generator
            .map(List::<InputSource>of)
            .orElseGet(() -> supply.of(prepared, given, reveal, console()));
    if (supplies.isEmpty() && start.isPresent() && !prepared.validation().hasValidator()) {
      throw ShapeCommand.noneFound(prepared.problem());
    }
    boolean guessed = supplies.stream().anyMatch(one -> one.guessed().isPresent());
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
      Stress.Examination result =
          start
              .map(
                  test ->
                      new Stress.Examination(
                          StoredTests.Result.NONE,
                          stress.shrink(program, test),
                          Optional.ofNullable(from)))
              .orElseGet(() -> stress.examine(program, reveal));
      if (start.isEmpty() && !result.failed()) {
        if (supplies.isEmpty()) {
          throw ShapeCommand.noneFound(prepared.problem());
        }
        requireEnoughInputs(result.search(), guessed);
      }
      return new StressReport(
          result,
          plan.seed(),
          guessed,
          Optional.of(replay(plan, result.search()))
              .filter(line -> generator.map(OwnGenerator::repeats).orElse(true)));
    }
  }

  /**
   * Too few usable inputs are the user's to correct if the shape is a guess, and otherwise a judge
   * error.
   */
  private static void requireEnoughInputs(SearchResult search, boolean guessed) {
    Optional<String> shortfall = search.coverage().shortfall();
    if (shortfall.isPresent()) {
      throw guessed
          ? new BadInputException(
              shortfall.get()
                  + "\nThe guessed shape does not fit this problem. Give the real one with --shape, or a program with --generator.")
          : new JudgeException(shortfall.get());
    }
  }

  private String replay(Stress.Plan plan, SearchResult result) {
    int count =
        plan.count() == ENDLESS ? Math.max(RandomTests.SIZE_CYCLE, result.drawn()) : plan.count();
    List<String> words = new ArrayList<>(List.of("gavel", "stress", problem.typed()));
    words.addAll(file == null ? List.of() : List.of(file.toString()));
    words.addAll(from == null ? List.of() : List.of("--from", from));
    words.addAll(reveal ? List.of("--reveal") : List.of());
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

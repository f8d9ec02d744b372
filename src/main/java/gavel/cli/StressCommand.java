package gavel.cli;

import gavel.author.TestFolder;
import gavel.author.TestSaver;
import gavel.core.BadInputException;
import gavel.core.Durations;
import gavel.core.ShellLine;
import gavel.engine.Engine;
import gavel.language.Source;
import gavel.language.handin.Handin;
import gavel.language.handin.ProgramFinder;
import gavel.prepare.PreparedProblem;
import gavel.problem.Problem;
import gavel.program.Build;
import gavel.program.Program;
import gavel.report.Finding;
import gavel.report.FindingText;
import gavel.report.Ink;
import gavel.report.Panel;
import gavel.report.StressReport;
import gavel.report.Words;
import gavel.store.Data;
import gavel.stress.Counterexample;
import gavel.stress.Hunt;
import gavel.stress.HuntResult;
import gavel.stress.OtherSolution;
import gavel.stress.Samples;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "stress",
    description = {
      "Look for an input on which a submission fails, and shrink it.",
      "Unless told otherwise it tries 1000 inputs of growing size, and picks a seed."
    })
final class StressCommand extends Subcommand {
  private static final int USUAL_COUNT = 1000;
  private static final int ENDLESS = Integer.MAX_VALUE;
  private static final String SAVED_NAME = "stress";

  @Mixin private ProblemArgument problem;

  @Parameters(index = "1", paramLabel = "FILE", description = "A source file, or a folder of them.")
  private Path file;

  @Mixin private RandomOptions random;
  @Mixin private SaveOptions save;

  @Option(names = "--duration", paramLabel = "TIME", description = "Search this long, as in 30s.")
  private @Nullable String duration;

  @Option(
      names = "--against",
      paramLabel = "FILE",
      description = "Take the answers from this solution, not from the reference.")
  private @Nullable Path against;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Make --save write NAME.in and NAME.ans here, and leave the problem alone.")
  private @Nullable Path out;

  /** The search that the user asked for. */
  private record Plan(long seed, int count, Optional<Duration> duration) {}

  @Override
  int run(Engine engine) {
    Optional<Duration> time = Optional.ofNullable(duration).map(StressCommand::parseDuration);
    int count = random.count(time.isPresent() ? ENDLESS : USUAL_COUNT, ENDLESS);
    engine.workbench().openSandboxEarly();
    try (PreparedProblem prepared = problem.prepare(engine, console())) {
      Handin.Found handin = engine.handin(prepared.problem(), file).require(file);
      handin.doubts().forEach(console()::notice);
      Source submission = handin.source();
      Consumer<Counterexample> keeper = keeper(prepared.problem());
      requireMeans(prepared);
      engine.noticeIfUncontained();
      Plan plan = new Plan(random.seedOrPick(console()), count, time);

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
      HuntResult result;
      try (Program program = ((Build.Built) build).program()) {
        result = hunt(program, plan, prepared, engine);
      }
      StressReport report = new StressReport(result, plan.seed(), replay(plan, result));
      console().out().print(common.json() ? report.json() + "\n" : report.text(ink()));
      result.find().map(HuntResult.Find::example).ifPresent(keeper);
      return result.find().isPresent() ? ExitCode.FAILED : ExitCode.OK;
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

  private void requireMeans(PreparedProblem prepared) {
    String id = prepared.problem().id();
    if (!prepared.inputs().canGenerate()) {
      throw new BadInputException(
          id + " has neither a generator nor an 'input' shape, so it has no random tests");
    }
    if (against == null && !prepared.reference().exists() && !prepared.problem().isInteractive()) {
      throw new BadInputException(id + " has no reference solver; name a solution with --against");
    }
  }

  private Consumer<Counterexample> keeper(Problem loaded) {
    if (out == null) {
      Optional<TestSaver> saver = saver(loaded);
      return found ->
          saver.ifPresent(to -> console().notice("saved as " + to.save(SAVED_NAME, found)));
    }
    if (!save.wanted() || save.namesGroup()) {
      throw new BadInputException("--out goes with --save, and in place of --group");
    }
    TestFolder folder = new TestFolder(out);
    return found ->
        console()
            .notice("saved as " + folder.add(SAVED_NAME, Data.of(found.input()), found.expected()));
  }

  private Optional<TestSaver> saver(Problem loaded) {
    if (save.wanted() && loaded.origin().editableDescriptor().isEmpty()) {
      throw new BadInputException(
          "gavel cannot edit " + loaded.id() + "; add --out DIR to save the test as files");
    }
    if (save.wanted() && against != null && loaded.reference().isPresent()) {
      throw new BadInputException(
          "a problem's answers come from its reference, not from --against; add --out DIR to save the test as files");
    }
    return save.saver(loaded);
  }

  private HuntResult hunt(Program program, Plan plan, PreparedProblem prepared, Engine engine) {
    Optional<OtherSolution> other =
        Optional.ofNullable(against)
            .map(
                path ->
                    ProgramFinder.at(
                        path, prepared.problem().wantedOfItsOwn(engine.workbench().languages())))
            .map(source -> new OtherSolution(prepared, source));
    try (Progress progress = new Progress(console())) {
      Samples samples =
          other.isPresent()
              ? new Samples(prepared.inputs(), other.get()::test, plan.seed(), plan.count())
              : Samples.of(prepared, plan.seed(), plan.count());
      int jobs = engine.workbench().jobs(prepared.limits(program.source().language()));
      return new Hunt(prepared, samples, jobs, listener(progress, plan))
          .run(program, plan.count(), plan.duration());
    } finally {
      other.ifPresent(OtherSolution::close);
    }
  }

  private static Hunt.Listener listener(Progress progress, Plan plan) {
    return new Hunt.Listener() {
      @Override
      public void passed(int runs) {
        if (plan.count() == ENDLESS) {
          progress.show(Words.count(runs, "run") + " passed");
        } else {
          progress.count(runs, plan.count(), "runs passed");
        }
      }

      @Override
      public void shrunkTo(Counterexample best) {
        progress.show(
            best.verdict().words()
                + "; shrinking "
                + Words.count(best.input().length(), "character"));
      }
    };
  }

  private String replay(Plan plan, HuntResult result) {
    int count = plan.count() == ENDLESS ? Math.max(Samples.CLIMB, result.runs()) : plan.count();
    List<String> words =
        new ArrayList<>(List.of("gavel", "stress", problem.typed(), file.toString()));
    words.addAll(List.of("--seed", Long.toString(plan.seed())));
    if (count != USUAL_COUNT) {
      words.addAll(List.of("--count", Integer.toString(count)));
    }
    if (against != null) {
      words.addAll(List.of("--against", against.toString()));
    }
    words.addAll(problem.limitArguments());
    return ShellLine.of(words);
  }

  private Ink ink() {
    return new Ink(console().colour());
  }
}

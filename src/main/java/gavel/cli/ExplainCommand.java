package gavel.cli;

import gavel.author.explain.Explainer;
import gavel.author.explain.Explanation;
import gavel.base.BadInputException;
import gavel.base.Cancellation;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.report.ExplanationReport;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "explain",
    description = "Find where a program's mistake is, by changing it until every test passes.",
    sortOptions = false)
final class ExplainCommand extends Subcommand {
  @Mixin private ProblemArgument problem;

  @Parameters(index = "1", paramLabel = "FILE", description = "The submission.")
  private Path file;

  @Option(
      names = "--peers",
      paramLabel = "DIR",
      description = "A folder of accepted programs, to borrow changes from.")
  private @Nullable Path peers;

  @Option(
      names = "--reveal",
      description = "Also show the fix, which may hold code of a peer's or of the reference.")
  private boolean reveal;

  @Option(
      names = "--duration",
      paramLabel = "TIME",
      description = "End the search after this long (default: 60s).")
  private @Nullable String duration;

  @Mixin private LanguageOption language;

  @Override
  Optional<String> language() {
    return language.typed();
  }

  @Override
  int run(Grader grader) throws IOException {
    Duration timeLimit =
        duration == null ? Explainer.USUAL_TIME : StressCommand.parseDuration(duration);
    grader.machine().openSandboxEarly();
    try (PreparedProblem prepared = problem.prepare(grader, console())) {
      Source program = grader.handin(prepared.problem(), file).require(file).source();
      List<Source> accepted = List.of();
      if (peers == null) {
        grader.noticeIfUncontained();
      } else {
        accepted = programsIn(peers, program.language());

        grader.requireContainment();
      }
      Explanation found =
          new Explainer(prepared, accepted, timeLimit).explain(program, Cancellation.NEVER);
      ExplanationReport report = new ExplanationReport(reveal ? found : found.concealed());
      console().out().print(common.json() ? report.json() + "\n" : report.text(ink()));
      return ExitCode.of(found.verdict());
    }
  }

  /** Each file in the language, at any depth, is a program of its own. */
  private List<Source> programsIn(Path folder, Language used) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(Place.of(folder), "--peers needs a folder of accepted programs");
    }
    try (Stream<Path> found =
        Files.find(folder.toRealPath(), Integer.MAX_VALUE, (path, kind) -> kind.isRegularFile())) {
      List<Source> programs =
          found
              .filter(path -> used.owns(Folders.name(path)))
              .sorted()
              .map(path -> new SourceFile(Folders.name(path), Folders.text(path)))
              .map(unit -> Source.of(unit.name(), used, List.of(unit)))
              .toList();
      if (programs.isEmpty()) {
        console().notice(folder + " holds no program in " + used.name() + ", so no peer is used");
      }
      return programs;
    } catch (UncheckedIOException e) {
      throw new BadInputException(Place.of(folder), "cannot be read: " + e.getMessage());
    }
  }
}

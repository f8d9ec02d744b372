package gavel.judge.tools;

import gavel.problem.Example;
import gavel.problem.Problem;
import gavel.run.machine.Toolchains;
import gavel.source.BuildInput;
import gavel.source.Languages;
import gavel.source.Runnability;
import gavel.source.Source;
import gavel.source.SourceReader;
import gavel.source.handin.ProgramFinder;
import gavel.source.handin.Wanted;
import java.nio.file.Files;
import java.util.Optional;

/** Loads a problem's example submissions, and knows which of them this machine cannot run. */
public final class ExampleSources {
  private final Problem problem;
  private final Toolchains toolchains;

  public ExampleSources(Problem problem, Toolchains toolchains) {
    this.problem = problem;
    this.toolchains = toolchains;
  }

  /** Examples are held to 'forbid', as submissions are. */
  public BuildInput input(Example example) {
    return problem.asSubmission(source(example));
  }

  private Source source(Example example) {
    Languages languages = toolchains.languages();
    if (Files.isDirectory(example.path())) {
      return ProgramFinder.at(
          example.path(), new Wanted(languages, languages.all(), problem::provided));
    }
    // Its neighbours are other examples.
    Source alone = SourceReader.readFile(example.path(), languages);
    return problem.provided(alone.language()).fit(alone);
  }

  /** Why an example cannot be graded here, such as "C++ is not installed". */
  public Optional<String> whySkipped(Example example) {
    return Runnability.obstacle(example.path(), toolchains.languages(), toolchains::isInstalled);
  }
}

package gavel.prepare;

import gavel.language.Languages;
import gavel.language.Runnability;
import gavel.language.Source;
import gavel.language.SourceReader;
import gavel.language.handin.ProgramFinder;
import gavel.language.handin.Wanted;
import gavel.problem.Example;
import gavel.problem.Problem;
import gavel.workbench.Workbench;
import java.nio.file.Files;
import java.util.Optional;

/** Loads a problem's example submissions, and knows which of them this machine cannot run. */
public final class ExampleSources {
  private final Problem problem;
  private final Workbench workbench;

  ExampleSources(Problem problem, Workbench workbench) {
    this.problem = problem;
    this.workbench = workbench;
  }

  public Source source(Example example) {
    Languages languages = workbench.languages();
    if (Files.isDirectory(example.path())) {
      return ProgramFinder.at(
          example.path(), new Wanted(languages, languages.all(), problem::provided));
    }
    // Its neighbours are other examples.
    Source alone = SourceReader.readFile(example.path(), languages);
    return alone.with(problem.provided(alone.language()));
  }

  /** Why an example cannot be graded here, such as "C++ is not installed". */
  public Optional<String> whySkipped(Example example) {
    return Runnability.obstacle(example.path(), workbench.languages(), workbench::isInstalled);
  }
}

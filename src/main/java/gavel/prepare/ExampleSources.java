package gavel.prepare;

import gavel.language.Runnability;
import gavel.language.Source;
import gavel.language.SourceReader;
import gavel.language.handin.ProgramFinder;
import gavel.problem.Example;
import gavel.workbench.Workbench;
import java.nio.file.Files;
import java.util.Optional;

/** Loads a problem's example submissions, and knows which of them this machine cannot run. */
public final class ExampleSources {
  private final Workbench workbench;

  ExampleSources(Workbench workbench) {
    this.workbench = workbench;
  }

  public Source source(Example example) {
    // Its neighbours are other examples.
    return Files.isDirectory(example.path())
        ? ProgramFinder.anyAt(example.path(), workbench.languages())
        : SourceReader.readFile(example.path(), workbench.languages());
  }

  /** Why an example cannot be graded here, such as "C++ is not installed". */
  public Optional<String> whySkipped(Example example) {
    return Runnability.obstacle(example.path(), workbench.languages(), workbench::isInstalled);
  }
}

package gavel.prepare;

import gavel.problem.Example;
import gavel.problem.Runnability;
import gavel.program.Source;
import gavel.program.SourceReader;
import gavel.program.Workbench;
import java.util.Optional;

/** Loads a problem's example submissions, and knows which of them this machine cannot run. */
public final class ExampleSources {
  private final Workbench workbench;

  ExampleSources(Workbench workbench) {
    this.workbench = workbench;
  }

  public Source source(Example example) {
    return SourceReader.read(example.path(), workbench.languages());
  }

  /** Why an example cannot be graded here, such as "C++ is not installed". */
  public Optional<String> whySkipped(Example example) {
    return Runnability.obstacle(example.path(), workbench);
  }
}

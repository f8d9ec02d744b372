package gavel.cli;

import gavel.author.TestSaver;
import gavel.base.BadInputException;
import gavel.problem.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether to add the inputs that a command finds to the problem's tests, and to which group. */
final class SaveOptions {
  @Option(names = "--save", description = "Add what is found to the problem's tests.")
  private boolean save;

  @Option(names = "--group", paramLabel = "NAME", description = "The group that --save adds to.")
  private @Nullable String group;

  boolean wanted() {
    return save;
  }

  boolean namesGroup() {
    return group != null;
  }

  /** Call it before the search, so that a mistyped option is refused at once. */
  Optional<TestSaver> saver(Problem problem) {
    if (!save && group != null) {
      throw new BadInputException("--group has no effect without --save");
    }
    return save ? Optional.of(TestSaver.of(problem, Optional.ofNullable(group))) : Optional.empty();
  }
}

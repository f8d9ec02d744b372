package gavel.cli;

import gavel.author.TestFolder;
import gavel.author.TestSaver;
import gavel.author.stress.Counterexample;
import gavel.base.BadInputException;
import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.problem.Problem;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code stress} that keep what it finds. */
final class FindKeeper {
  private static final String SAVED_NAME = "stress";

  @Mixin private SaveOptions save;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Make --save write NAME.in and NAME.ans here, and leave the problem alone.")
  private @Nullable Path out;

  boolean addsToTheProblem() {
    return save.wanted() && out == null;
  }

  /** Checks the options. Call it before the search, so that a mistake in them costs no time. */
  Consumer<Counterexample> keeper(PreparedProblem problem, Console console) {
    if (out == null) {
      Optional<TestSaver> saver = saver(problem);
      return found ->
          saver.ifPresent(
              to ->
                  console.notice(
                      to.holds(found)
                          ? "not saved, as the group has this input already"
                          : "saved as " + to.save(SAVED_NAME, found)));
    }
    if (!save.wanted() || save.namesGroup()) {
      throw new BadInputException("--out goes with --save, and in place of --group");
    }
    TestFolder folder = new TestFolder(out);
    return found ->
        console.notice(
            "saved as " + folder.add(SAVED_NAME, Data.of(found.input()), found.expected()));
  }

  private Optional<TestSaver> saver(PreparedProblem problem) {
    Problem loaded = problem.problem();
    if (save.wanted() && loaded.origin().editableDescriptor().isEmpty()) {
      throw new BadInputException(
          "gavel cannot edit " + loaded.id() + "; add --out DIR to save the test as files");
    }
    if (save.wanted() && problem.reference().isAStandIn() && loaded.reference().isPresent()) {
      throw new BadInputException(
          "a problem's answers come from its reference, not from --against; add --out DIR to save the test as files");
    }
    return save.saver(loaded);
  }
}

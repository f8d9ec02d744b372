package gavel.problem.format.folder;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.Marking;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.HiddenFolders;
import gavel.problem.format.files.ProblemFolder;
import gavel.problem.format.files.ReadingContext;
import gavel.problem.format.files.TestFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a folder of inputs and answers that has no descriptor. */
public final class PlainFolder {
  public static final Limits USUAL =
      new Limits(Duration.ofSeconds(2), ByteSize.megabytes(256), Limits.DEFAULT_OUTPUT);

  private PlainFolder() {}

  public static boolean hasInFiles(Path folder) {
    return !FolderTests.usual(folder).isEmpty();
  }

  public static boolean hasTests(Path folder) {
    return hasInFiles(folder) || TestPairs.near(folder).hasInputs();
  }

  /**
   * Whether a folder or a zip is hidden as a whole: by its own name, or as a part of a hidden
   * folder, such as data/secret/group1.
   */
  private static boolean isHidden(Path tests) {
    return HiddenFolders.isHidden(tests)
        || HiddenFolders.isHidden(Folders.parent(Boundary.real(tests)));
  }

  public static Problem read(ProblemFolder folder, ReadingContext context) {
    Path root = folder.root();
    Path typed = folder.typed();
    List<TestFile> files =
        new FolderTests(root, Place.of(typed), context.languages(), folder.diagnostics()).read();
    boolean allHidden = isHidden(typed) || HiddenFolders.isHidden(root);
    List<TestEntry> tests = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (TestFile file : files) {
      file.check(folder.boundary(), Place.of(typed));
      if (file.answer().isEmpty() && context.needsAnswers()) {
        String stem = Folders.stem(file.input());
        String answer =
            Folders.extension(file.input()).equals("in")
                ? stem + ".ans or " + stem + ".out"
                : "one for " + root.relativize(file.input());
        folder.error(
            typed,
            "test '%s' has no answer; add %s, or name a solution with --against"
                .formatted(file.name(), answer));
      }
      if (!names.add(file.name())) {
        folder.error(typed, "two tests are named '" + file.name() + "'");
      }
      boolean hidden = allHidden || file.files().anyMatch(one -> HiddenFolders.hides(root, one));
      tests.add(file.stored(Rules.PLAIN, Invocation.PLAIN, Marking.NONE.hiddenIf(hidden)));
    }
    return Problem.plain(
        folder.finish(Origin.Format.PLAIN_FOLDER, Optional.empty(), Optional.empty()),
        new Limits(USUAL.time(), USUAL.memory(), TestFile.roomForAnswers(files)),
        List.of(new TestGroup(Group.SOLE, tests)));
  }
}

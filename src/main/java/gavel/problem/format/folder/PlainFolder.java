package gavel.problem.format.folder;

import gavel.base.ByteSize;
import gavel.base.Diagnostics;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.Marking;
import gavel.problem.NamedFiles;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.problem.Rules;
import gavel.problem.Scoring;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.HiddenFolders;
import gavel.problem.format.files.TestFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
   * Whether a folder or a zip of tests is hidden as a whole: by its own name, or as one part of a
   * hidden folder, such as data/secret/group1.
   */
  public static boolean isHidden(Path tests) {
    return HiddenFolders.isHidden(tests)
        || (Files.isRegularFile(tests) && HiddenFolders.isName(Folders.stem(tests)))
        || HiddenFolders.isHidden(Folders.parent(Boundary.real(tests)));
  }

  public static Problem read(
      Path folder, String id, Path typed, boolean needsAnswers, Diagnostics diagnostics) {
    List<TestFile> files = new FolderTests(folder, Place.of(typed), diagnostics).read();
    boolean allHidden = isHidden(typed) || HiddenFolders.isHidden(folder);
    Boundary boundary = new Boundary(folder, diagnostics);
    Rules rules = new Rules(Checking.tokens(), Optional.empty(), List.of(), NamedFiles.NONE);
    List<TestEntry> tests = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (TestFile file : files) {
      file.check(boundary, Place.of(typed));
      if (file.answer().isEmpty() && needsAnswers) {
        diagnostics.error(
            Place.of(typed),
            "test '"
                + file.name()
                + "' has no answer; add "
                + (Folders.extension(file.input()).equals("in")
                    ? Folders.stem(file.input()) + ".ans or " + Folders.stem(file.input()) + ".out"
                    : "one for " + folder.relativize(file.input()))
                + ", or name a solution with --against");
      }
      if (!names.add(file.name())) {
        diagnostics.error(Place.of(typed), "two tests are named '" + file.name() + "'");
      }
      tests.add(
          file.stored(file.name(), rules)
              .marked(Marking.NONE.hiddenIf(allHidden || file.isInHiddenFolder(folder))));
    }
    diagnostics.throwIfErrors();
    List<TestGroup> groups = List.of(new TestGroup(Group.SOLE, tests));
    return new Problem(
        id,
        id,
        List.of(),
        new Origin(Origin.Format.PLAIN_FOLDER, typed, false, Set.of(Boundary.real(folder))),
        Optional.empty(),
        ProblemLimits.of(new Limits(USUAL.time(), USUAL.memory(), TestFile.roomForAnswers(files))),
        Set.of(),
        Map.of(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        rules,
        groups,
        Scoring.of(groups),
        List.of(),
        diagnostics.warnings());
  }
}

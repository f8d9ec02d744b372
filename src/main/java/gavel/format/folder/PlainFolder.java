package gavel.format.folder;

import gavel.core.ByteSize;
import gavel.core.Diagnostics;
import gavel.core.Place;
import gavel.format.files.Boundary;
import gavel.format.files.TestFile;
import gavel.problem.Checking;
import gavel.problem.Group;
import gavel.problem.NamedFiles;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.problem.Rules;
import gavel.problem.Scoring;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.program.Limits;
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
  private static final Duration TIME = Duration.ofSeconds(2);
  private static final ByteSize MEMORY = ByteSize.megabytes(256);
  private static final List<String> USUAL_PLACES = List.of("", "test", "tests");

  private PlainFolder() {}

  /** The tests in the folder itself, else in test/, where online-judge-tools saves them. */
  public static List<TestFile> tests(Path folder) {
    return USUAL_PLACES.stream()
        .map(folder::resolve)
        .filter(place -> place.equals(folder) || !Files.isSymbolicLink(place))
        .map(place -> TestFile.find(place, 1, name -> name.endsWith(".in")))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  public static Problem read(Path folder, String id, Path typed, Diagnostics diagnostics) {
    List<TestFile> files = tests(folder);
    Boundary boundary = new Boundary(folder, diagnostics);
    Rules rules = new Rules(Checking.TOKENS, Optional.empty(), List.of(), NamedFiles.NONE);
    List<TestEntry> tests = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (TestFile file : files) {
      file.check(boundary, Place.of(typed));
      if (file.answer().isEmpty()) {
        diagnostics.error(
            Place.of(typed),
            "test '"
                + file.name()
                + "' has no answer; add "
                + file.name()
                + ".ans or "
                + file.name()
                + ".out");
      }
      if (!names.add(file.name())) {
        diagnostics.error(Place.of(typed), "two tests are named '" + file.name() + "'");
      }
      tests.add(file.stored(file.name(), rules));
    }
    diagnostics.throwIfErrors();
    List<TestGroup> groups = List.of(new TestGroup(Group.SOLE, tests));
    return new Problem(
        id,
        id,
        List.of(),
        new Origin(Origin.Format.PLAIN_FOLDER, typed, false, Set.of(Boundary.real(folder))),
        Optional.empty(),
        ProblemLimits.of(new Limits(TIME, MEMORY, TestFile.roomForAnswers(files))),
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

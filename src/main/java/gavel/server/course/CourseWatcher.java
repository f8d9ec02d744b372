package gavel.server.course;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Folders;
import gavel.base.store.Scratch;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentReader;
import gavel.course.roster.ClassList;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.server.store.CourseState.Setting;
import gavel.server.store.Store;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Takes up a course's files when they change. Where one is broken, its last good version goes on.
 */
public final class CourseWatcher {
  /** A fault may be the machine's, and pass without any change to the files. */
  private static final Duration RETRY_AFTER = Duration.ofMinutes(1);

  private final CourseFiles files;
  private final Grader grader;
  private final Scratch scratch;
  private final Store store;
  private final Editions editions;
  private final boolean triesTests;
  private final Adoption changes;
  private final Consumer<String> notices;
  private final SnapshotMaker snapshots;

  /** The folders of problems that lie outside the course's. */
  private final Set<Path> elsewhere = new HashSet<>();

  private final Set<String> warnings = new HashSet<>();
  private String takenStamp = "";
  private String seenStamp = "";
  private long takenAt;
  private volatile Course course;

  /**
   * {@code triesTests} is whether this machine grades, and so can tell if a problem's programs
   * work.
   */
  public CourseWatcher(
      CourseFiles files,
      Grader grader,
      Scratch scratch,
      Store store,
      Editions editions,
      boolean triesTests,
      Clock clock,
      Consumer<String> notices) {
    this.files = files;
    this.grader = grader;
    this.scratch = scratch;
    this.store = store;
    this.editions = editions;
    this.triesTests = triesTests;
    changes = new Adoption(store, clock, notices);
    this.notices = notices;
    snapshots = new SnapshotMaker(store.blobs(), grader.projects(), scratch, files.data());
    course = new Course(files.name(), ClassList.EMPTY, Map.of(), List.of());
  }

  public Course course() {
    return course;
  }

  /** Reads the course for the first time, and drops the files of its earlier versions. */
  public synchronized void start() throws IOException {
    notices.accept("reading the course, and making any tests that are not stored yet");
    Set<String> needed = new HashSet<>(store.course().snapshots());
    List.copyOf(needed)
        .forEach(digest -> needed.addAll(Snapshot.read(store.blobs(), digest).files().values()));
    store.course().get(Setting.ROSTER).ifPresent(needed::add);
    store.blobs().keepOnly(needed);
    takeUp(files.stamp(elsewhere));
  }

  /** A change is taken up once two calls have seen the same files, as a copy may be under way. */
  public synchronized void poll() throws IOException {
    course
        .assignments()
        .values()
        .forEach(edition -> editions.get(edition.id(), edition.snapshot()));
    String stamp = files.stamp(elsewhere);
    boolean retries =
        !course.faults().isEmpty() && System.nanoTime() - takenAt > RETRY_AFTER.toNanos();
    if (stamp.equals(seenStamp) && (retries || !stamp.equals(takenStamp))) {
      takeUp(stamp);
    }
    seenStamp = stamp;
  }

  /**
   * Deriving a package's time limit can take minutes, so it is done before a hand-in has to wait
   * for it.
   */
  public void deriveTimeLimits() {
    course
        .assignments()
        .values()
        .forEach(edition -> edition.problems().values().forEach(PreparedProblem::limits));
  }

  private void takeUp(String stamp) {
    List<String> faults = new ArrayList<>();
    ClassList roster = roster(faults);
    Map<String, Edition> assignments = new LinkedHashMap<>();
    for (Path file : files.yamlFiles()) {
      String id = Folders.stem(file);
      if (assignments.containsKey(id) || !ClassList.isAUserName(id)) {
        faults.add(file + ": is left out, as its name is taken or cannot be part of an address");
      } else {
        edition(id, file, faults).ifPresent(edition -> assignments.put(id, edition));
      }
    }
    faults.stream().filter(fault -> !course.faults().contains(fault)).forEach(notices);
    course = new Course(files.name(), roster, assignments, faults);
    takenStamp = stamp;
    takenAt = System.nanoTime();
  }

  private ClassList roster(List<String> faults) {
    Optional<String> lastGood = store.course().get(Setting.ROSTER);
    if (lastGood.isPresent() || Files.exists(files.roster())) {
      try {
        ClassList roster = ClassList.read(files.roster());
        String digest = store.blobs().put(Data.of(files.roster()));
        if (!lastGood.equals(Optional.of(digest))) {
          changes.adopt(roster, digest);
          course = new Course(course.name(), roster, course.assignments(), course.faults());
        }
        return roster;
      } catch (BadInputException e) {
        faults.add(Causes.of(e) + (lastGood.isPresent() ? "\nthe last good roster goes on" : ""));
      }
    }
    return lastGood.map(this::storedRoster).orElse(ClassList.EMPTY);
  }

  private ClassList storedRoster(String digest) {
    Path file = scratch.newFile("roster", store.blobs().get(digest));
    try {
      return ClassList.read(file);
    } finally {
      FileTrees.delete(file);
    }
  }

  private Optional<Edition> edition(String id, Path file, List<String> faults) {
    Optional<String> lastGood = store.course().snapshot(id);
    try {
      if (AssignmentReader.isDescriptor(file)) {
        return Optional.empty();
      }
      Edition edition = editions.get(id, snapshots.store(file, read(file)));
      Optional<String> fault = faultOfItsTests(edition);
      if (fault.isPresent()
          && lastGood.filter(old -> !old.equals(edition.snapshot())).isPresent()) {
        throw new BadInputException(Place.of(file), fault.get());
      }
      // With no earlier version, hand-ins are taken all the same, and are graded once it is mended.
      fault.ifPresent(cause -> faults.add(file + ": " + cause));
      if (!lastGood.equals(Optional.of(edition.snapshot()))) {
        changes.adopt(edition, lastGood.map(old -> Snapshot.read(store.blobs(), old)));
      }
      return Optional.of(edition);
    } catch (BadInputException | JudgeException | IOException | UncheckedIOException e) {
      faults.add(
          Causes.of(e)
              + "\n"
              + (lastGood.isPresent()
                  ? "the last good version of " + id + " goes on"
                  : id + " is not offered"));
      return lastGood.map(snapshot -> editions.get(id, snapshot));
    }
  }

  private Assignment read(Path file) throws IOException {
    Assignment assignment = AssignmentReader.read(file, grader);
    Stream.concat(
            assignment.problems().stream().flatMap(problem -> problem.warnings().stream()),
            assignment.statementWarnings().stream())
        .map(warning -> "warning: " + warning)
        .filter(warnings::add)
        .forEach(notices);
    Path own = files.folder().toRealPath();
    assignment.problems().stream()
        .filter(problem -> !problem.origin().bundled())
        .flatMap(problem -> problem.origin().secrets().stream())
        .filter(root -> !root.startsWith(own) && elsewhere.add(root))
        .forEach(grader::hide);
    return assignment;
  }

  private Optional<String> faultOfItsTests(Edition edition) {
    try {
      if (triesTests) {
        edition.problems().values().forEach(PreparedProblem::tests);
      }
      return Optional.empty();
    } catch (JudgeException e) {
      return Optional.of(Causes.of(e));
    }
  }
}

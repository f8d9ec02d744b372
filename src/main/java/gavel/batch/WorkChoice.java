package gavel.batch;

import gavel.base.Lazy;
import gavel.base.store.Folders;
import gavel.course.assignment.Counts;
import gavel.course.download.Attempt;
import gavel.course.download.GitHistory;
import gavel.course.download.HandinTime;
import gavel.course.download.Layout;
import gavel.course.download.UnpackedAttempts.Origin;
import gavel.course.roster.Candidate;
import gavel.course.roster.CountedWork;
import gavel.course.roster.GradingPolicy;
import gavel.course.roster.Student;
import gavel.judge.result.SubmissionResult;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Decides which work counts for one student. One rule serves for several uploads, several downloads
 * and groups:
 *
 * <ol>
 *   <li>Take every attempt of the student's and of their group's.
 *   <li>With --as-of due, drop those that came late, and take each clone at its last commit in
 *       time.
 *   <li>{@link AttemptOrder Sort} them. A clone's time is that of the last change to its programs.
 *   <li>Grade the last one that holds code. {@link EarlierFiles} fills in what that one lacks.
 * </ol>
 */
final class WorkChoice {
  private final Student student;
  private final GradingPolicy policy;
  private final ProgramSearch search;
  private final GitHistory git;
  private final boolean asOfDue;
  private final Supplier<List<Attempt>> attempts = Lazy.once(this::choose);
  private final Set<String> facts = new LinkedHashSet<>();
  private final Set<String> doubts = new LinkedHashSet<>();

  /** The earliest first. If a judge error prevents the choice, it stays as the policy gave it. */
  private List<Candidate> ordered;

  /** The upload whose time stands for files that were added by hand. */
  private Optional<Candidate> lastUpload = Optional.empty();

  WorkChoice(
      Student student,
      GradingPolicy policy,
      ProgramSearch search,
      GitHistory git,
      boolean asOfDue) {
    this.student = student;
    this.policy = policy;
    this.search = search;
    this.git = git;
    this.asOfDue = asOfDue;
    ordered = policy.candidates(student);
  }

  /**
   * The attempt to grade comes last, after those that may fill in for it. Empty if there is no
   * work.
   */
  List<Attempt> attempts() {
    return attempts.get();
  }

  /** All the work that may count, the earliest first. */
  List<Candidate> candidates() {
    var unused = attempts();
    return ordered;
  }

  /** Whether the assignment's 'counts' chooses among the attempts, in place of step 4. */
  boolean gradesEachAttempt() {
    return counts() == Counts.BEST
        || policy.candidates(student).stream()
            .anyMatch(work -> work.attempt().layout() == Layout.SERVER);
  }

  private Counts counts() {
    return policy.rules(student).assignment().counts();
  }

  /** Says which work the results were made from, and why the teacher may want to check that. */
  CountedWork explain(List<SubmissionResult> results) {
    if (ordered.isEmpty()) {
      return new CountedWork(
          Optional.empty(), Optional.empty(), List.copyOf(facts), List.copyOf(doubts));
    }
    List<Origin> files =
        results.stream().flatMap(result -> search.origins(result).stream()).toList();
    List<Candidate> graded = sourcesOf(files);
    Candidate newest = last(graded.isEmpty() ? ordered : graded);
    if (gradesEachAttempt()) {
      counts()
          .fact(ordered.size(), results.stream().map(SubmissionResult::programFile).toList())
          .ifPresent(facts::add);
    } else {
      explainGroup(graded.isEmpty() ? List.of(newest) : graded);
      explainOwnAttempts(newest, graded);
    }
    files.stream()
        .map(search::uploadsOf)
        .filter(names -> names.size() > 1)
        .forEach(
            names ->
                doubts.add(
                    String.join(" and ", names)
                        + " look like uploads of one file; graded the latest, "
                        + names.get(names.size() - 1)));
    results.stream()
        .filter(result -> !gradesEachAttempt() && EarlierFiles.mayGain(result))
        .forEach(result -> listUngradedLaterFiles(result, files));
    if (newest.attempt().isAClone() && policy.deadline(student).isPresent()) {
      newest = withTimeOf(newest, files);
    }
    Candidate timedBy = newest.isAddedByHand() ? lastUpload.orElse(newest) : newest;
    return new CountedWork(
        Optional.of(newest), Optional.of(timedBy), List.copyOf(facts), List.copyOf(doubts));
  }

  private List<Attempt> choose() {
    List<Candidate> all = policy.candidates(student);
    List<Candidate> kept =
        asOfDue ? all.stream().flatMap(work -> inTime(work).stream()).toList() : all;
    ordered = inOrder(kept);
    if (kept.isEmpty() && !all.isEmpty()) {
      doubts.add("all the work came after the due date, so --as-of due leaves none to grade");
    }
    if (kept.stream().anyMatch(Candidate::isAddedByHand)) {
      lastUpload =
          originalOfMendedFiles(ordered)
              .or(() -> originalOfMendedFiles(inOrder(all)))
              .or(() -> lastUpload(ordered))
              .or(() -> lastUpload(inOrder(all)));
    }
    List<Attempt> chosen = ordered.stream().map(Candidate::attempt).toList();
    for (int end = chosen.size(); chosen.size() > 1 && !gradesEachAttempt() && end > 0; end--) {
      if (search.holdsCode(chosen.get(end - 1))) {
        return chosen.subList(0, end);
      }
    }
    return chosen;
  }

  private List<Candidate> inOrder(List<Candidate> some) {
    return some.size() < 2 ? some : AttemptOrder.sorted(some.stream().map(this::dated).toList());
  }

  private Candidate dated(Candidate work) {
    Attempt attempt = work.attempt();
    return attempt.isAClone()
        ? work.with(attempt, git.lastChange(attempt, search.programFiles(attempt)))
        : work;
  }

  /** The last upload with a file that is named like one added by hand, as a.py.txt is like a.py. */
  private Optional<Candidate> originalOfMendedFiles(List<Candidate> sorted) {
    Set<String> mended =
        sorted.stream()
            .filter(Candidate::isAddedByHand)
            .flatMap(this::programNames)
            .collect(Collectors.toSet());
    return sorted.stream()
        .filter(work -> !work.isAddedByHand() && programNames(work).anyMatch(mended::contains))
        .reduce((earlier, later) -> later);
  }

  private Stream<String> programNames(Candidate work) {
    return search.possiblePrograms(work.attempt()).stream()
        .map(path -> StringUtils.substringBefore(FilenameUtils.getName(path), '.'));
  }

  /** A report that came after the program does not make the mended program late. */
  private Optional<Candidate> lastUpload(List<Candidate> sorted) {
    List<Candidate> uploads = sorted.stream().filter(work -> !work.isAddedByHand()).toList();
    return uploads.stream()
        .filter(work -> !search.possiblePrograms(work.attempt()).isEmpty())
        .reduce((earlier, later) -> later)
        .or(() -> uploads.stream().reduce((earlier, later) -> later));
  }

  /** What an attempt was at the due date: nothing, if it is known to have come later. */
  private List<Candidate> inTime(Candidate work) {
    Instant deadline = policy.deadline(student).orElseThrow();
    Attempt attempt = work.attempt();
    Optional<HandinTime> time =
        attempt.isAClone() ? git.lastChange(attempt, List.of()) : work.time();
    boolean isLate = time.map(known -> known.at().isAfter(deadline)).orElse(work.markedLate());
    if (isLate && time.isEmpty() && policy.hasExtraTime(student)) {
      doubts.add(
          "--as-of due keeps an upload that is marked late, as it may be within the extension or the grace");
      return List.of(work);
    }
    List<Candidate> kept =
        attempt.isAClone() && time.isPresent()
            ? commitsInTime(work, deadline, isLate)
            : isLate ? List.of() : List.of(work);
    if (isLate && !kept.contains(work)) {
      facts.add("what came after the due date is not graded");
    }
    return kept;
  }

  private List<Candidate> commitsInTime(Candidate clone, Instant deadline, boolean hasLateCommits) {
    List<Origin> files = hasLateCommits ? search.programFiles(clone.attempt()) : List.of();
    List<Attempt> versions = git.asOf(clone.attempt(), deadline, files);
    if (versions.size() > 1) {
      doubts.add(
          "a branch with work from before the due date was merged after it; the branch whose program changed last counts");
    }
    if (versions.isEmpty() && GitHistory.isShallow(clone.attempt())) {
      doubts.add(
          "the clone is shallow, so its commits in time may be missing; run git fetch --unshallow in it");
      boolean mayBeInTime =
          dated(clone)
              .time()
              .filter(time -> time.source() == HandinTime.Source.SHALLOW_COMMIT)
              .isPresent();
      return mayBeInTime ? List.of(clone) : List.of();
    }
    return versions.stream().map(version -> clone.with(version, Optional.empty())).toList();
  }

  private Candidate withTimeOf(Candidate clone, List<Origin> graded) {
    List<Origin> files =
        graded.stream().filter(file -> file.attempt().equals(clone.attempt())).toList();
    Optional<HandinTime> time = git.lastChange(clone.attempt(), files);
    if (time.isPresent() && !git.areCommitted(clone.attempt(), files)) {
      doubts.add(
          "the graded files have changes that are not committed, and that may be late; --as-of due grades only commits");
    }
    return clone.with(
        clone.attempt(), time.map(known -> withLateDeletions(clone.attempt(), files, known)));
  }

  /** Deleting a file can make another one the program, although no graded file changes. */
  private HandinTime withLateDeletions(Attempt clone, List<Origin> graded, HandinTime time) {
    Instant deadline = policy.deadline(student).orElseThrow();
    if (asOfDue
        || time.at().isAfter(deadline)
        || git.lastChange(clone, List.of()).filter(last -> last.at().isAfter(deadline)).isEmpty()) {
      return time;
    }
    List<Attempt> versions = git.asOf(clone, deadline, graded);
    if (versions.isEmpty()
        || versions.stream()
            .anyMatch(then -> pathsOf(search.programFiles(then)).containsAll(pathsOf(graded)))) {
      return time;
    }
    Set<String> remaining = pathsOf(search.codeFiles(clone));
    List<Origin> deleted =
        search.codeFiles(versions.get(0)).stream()
            .filter(file -> !remaining.contains(file.path()))
            .toList();
    return deleted.isEmpty()
        ? time
        : git.lastChange(clone, deleted).filter(last -> last.at().isAfter(deadline)).orElse(time);
  }

  private static Set<String> pathsOf(List<Origin> files) {
    return files.stream().map(Origin::path).collect(Collectors.toSet());
  }

  private void explainGroup(List<Candidate> graded) {
    Candidate latest = last(ordered);
    List<Candidate> rivals =
        ordered.stream().filter(work -> !work.sender().equals(latest.sender())).toList();
    if (rivals.isEmpty()) {
      return;
    }
    String whose = senders(graded);
    String later = "graded the later work, that of " + whose;
    doubts.add(
        senders(ordered)
            + " each handed in for the group "
            + policy.group(student)
            + "; "
            + (!whose.equals(latest.sender().label())
                ? "graded files of "
                    + whose
                    + ", as the latest work lacks some or all of the program"
                : switch (AttemptOrder.reason(last(rivals), latest)) {
                  case TIME_OR_NUMBER -> later;
                  case DOWNLOAD -> later + ", going by the order of the downloads";
                  case FILE_DATES -> later + ", guessing from the files' dates";
                  case TIE ->
                      "it is a tie, as the times are the same, so graded the work that comes first by name, that of "
                          + whose;
                }));
  }

  private void explainOwnAttempts(Candidate newest, List<Candidate> graded) {
    List<Candidate> own =
        ordered.stream().filter(work -> work.sender().equals(newest.sender())).toList();
    Candidate latest = last(own);
    if (own.stream()
        .anyMatch(
            work ->
                work.download() != latest.download()
                    && AttemptOrder.reason(work, latest) == AttemptOrder.Reason.DOWNLOAD)) {
      doubts.add(
          "has different work in several downloads; going by their order, that in download %s (%s) is the latest"
              .formatted(latest.download(), Folders.name(latest.attempt().download())));
    }
    if (own.size() > 1 && !own.stream().allMatch(work -> work.attempt().isAClone())) {
      facts.add(
          own.stream().filter(graded::contains).allMatch(latest::equals)
              ? "the last of " + own.size() + " attempts counts"
              : "graded files of earlier uploads, which the last of " + own.size() + " lacks");
    }
  }

  /**
   * A later upload may hold the program under a name that gavel does not take for it, such as "one
   * (1).py".
   */
  private void listUngradedLaterFiles(SubmissionResult result, List<Origin> graded) {
    List<Candidate> sources = sourcesOf(search.origins(result));
    if (sources.isEmpty()) {
      return;
    }
    Set<String> gradedNames =
        graded.stream().map(file -> FilenameUtils.getName(file.path())).collect(Collectors.toSet());
    ordered.stream()
        .skip(ordered.indexOf(sources.get(0)) + 1L)
        .flatMap(work -> search.possiblePrograms(work.attempt()).stream())
        .filter(path -> !gradedNames.contains(FilenameUtils.getName(path)))
        .findFirst()
        .ifPresent(
            path ->
                doubts.add(
                    result.problem()
                        + " was graded with files of an earlier upload, and a later one holds "
                        + path
                        + ", which was not graded"));
  }

  private List<Candidate> sourcesOf(List<Origin> files) {
    return ordered.stream()
        .filter(work -> files.stream().anyMatch(file -> file.attempt().equals(work.attempt())))
        .toList();
  }

  private static String senders(List<Candidate> some) {
    return some.stream()
        .map(work -> work.sender().label())
        .distinct()
        .sorted()
        .collect(Collectors.joining(" and "));
  }

  private static Candidate last(List<Candidate> some) {
    return some.get(some.size() - 1);
  }
}

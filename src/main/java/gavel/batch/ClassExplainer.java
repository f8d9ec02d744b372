package gavel.batch;

import gavel.author.explain.Explainer;
import gavel.author.explain.Explanation;
import gavel.base.Cancellation;
import gavel.base.Causes;
import gavel.base.Parallel;
import gavel.base.store.Cache;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.StoredExplanation;
import gavel.course.roster.Student;
import gavel.judge.PreparedProblem;
import gavel.judge.result.SubmissionResult;
import gavel.run.machine.Toolchains;
import gavel.source.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks for the mistakes in a class's programs, with its accepted programs as the peers. */
final class ClassExplainer {
  private static final String KIND = "explanations";

  private record Work(Student student, String problem, Source source, boolean accepted) {
    Key key() {
      return keyOf(problem, source);
    }
  }

  private final Collection<PreparedProblem> problems;
  private final Toolchains toolchains;
  private final Cache cache;
  private final boolean regrade;
  private final BatchListener listener;

  /** In the gradebook's order, because the order of the peers decides ties. */
  private final Map<Integer, List<Work>> byPosition = new ConcurrentSkipListMap<>();

  private final Map<Key, Explanation> found = new ConcurrentHashMap<>();

  ClassExplainer(
      Collection<PreparedProblem> problems,
      Toolchains toolchains,
      Cache cache,
      boolean regrade,
      BatchListener listener) {
    this.problems = problems;
    this.toolchains = toolchains;
    this.cache = cache;
    this.regrade = regrade;
    this.listener = listener;
  }

  /** Takes a student's programs, from any thread. Returns whether one has a mistake to look for. */
  boolean add(int position, Student student, AssignmentResult result) {
    List<Work> programs = new ArrayList<>();
    for (SubmissionResult task : result.tasks()) {
      boolean accepted = AssignmentResult.isAccepted(task);
      if (task instanceof SubmissionResult.Graded graded
          && (accepted || AssignmentResult.isExplainable(task))) {
        graded
            .handin()
            .ifPresent(
                handin ->
                    programs.add(new Work(student, task.problem(), handin.source(), accepted)));
      }
    }
    byPosition.put(position, programs);
    return programs.stream().anyMatch(work -> !work.accepted());
  }

  /** Call it once every student has been added. */
  void search(int jobs) {
    int total = distinct(work -> !work.accepted()).size();
    AtomicInteger done = new AtomicInteger();
    for (PreparedProblem problem : problems) {
      Predicate<Work> isForIt = work -> work.problem().equals(problem.problem().id());
      List<Work> peers = distinct(isForIt.and(Work::accepted));
      Key peersKey = Key.of(peers.stream().map(peer -> peer.key().hex()).toList());
      Explainer explainer =
          new Explainer(problem, peers.stream().map(Work::source).toList(), Explainer.USUAL_TIME);
      Parallel.forEach(
          distinct(isForIt.and(work -> !work.accepted())),
          jobs,
          work -> {
            try {
              found.put(work.key(), explain(problem, explainer, peersKey, work.source()));
            } catch (CancellationException stopped) {
              throw stopped;
            } catch (RuntimeException | StackOverflowError e) {
              listener.notice(
                  "cannot look for the mistake of %s in %s, whose mark stands: %s"
                      .formatted(work.student().label(), work.problem(), Causes.of(e)));
            }
            listener.explained(done.incrementAndGet(), total);
          });
    }
  }

  /** With what the {@link #search} found. */
  AssignmentResult explained(AssignmentResult result) {
    return result.explainedBy(
        task -> task.handin().map(handin -> found.get(keyOf(task.problem(), handin.source()))));
  }

  private static Key keyOf(String problem, Source program) {
    return Key.of(problem, program.key().hex());
  }

  /** Students who handed in the same program, as a group's members do, share one search. */
  private List<Work> distinct(Predicate<Work> wanted) {
    Map<Key, Work> first = new LinkedHashMap<>();
    byPosition.values().stream()
        .flatMap(List::stream)
        .filter(wanted)
        .forEach(work -> first.putIfAbsent(work.key(), work));
    return List.copyOf(first.values());
  }

  private Explanation explain(
      PreparedProblem problem, Explainer explainer, Key peers, Source program) {
    Key run = CachingJudge.keyOf(problem, problem.problem().asSubmission(program), toolchains);
    Key key =
        Key.of(
            Stream.concat(
                    Stream.of(run.hex(), peers.hex()),
                    problem.tests().stream().map(test -> test.group() + test.key().get().hex()))
                .toList());
    Optional<byte[]> stored = regrade ? Optional.empty() : cache.read(KIND, key);
    if (stored.isPresent()) {
      return StoredExplanation.read(stored.get());
    }
    Explanation fresh = explainer.explain(program, Cancellation.NEVER);
    cache.write(KIND, key, Data.of(StoredExplanation.bytesOf(fresh)));
    return fresh;
  }
}

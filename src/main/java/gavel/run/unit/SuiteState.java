package gavel.run.unit;

import static java.util.Objects.requireNonNull;

import gavel.guest.TestEvent;
import gavel.guest.TestSelection;
import gavel.run.Ending;
import gavel.run.MethodRun;
import gavel.run.SuiteRequest;
import gavel.run.sandbox.LimitKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/**
 * Tracks which tests of one suite have a result, across the processes that run them. Every process
 * after the first gives at least one more test its result, so the attempts come to an end.
 */
final class SuiteState {
  private static final MethodRun.Objection NOT_GENERATED =
      MethodRun.Objection.of(
          MethodRun.Kind.NOT_RUN,
          "this test was never run, as it was not generated for this program");

  private final SuiteRequest request;
  private final Set<String> pending;
  private final Map<String, MethodRun> results = new LinkedHashMap<>();

  /** For each method with cases still to run, its slowest passing case so far. */
  private final Map<String, MethodRun> passedSoFar = new HashMap<>();

  private final Set<String> unfinished = new LinkedHashSet<>();
  private final Set<String> endedTheirProcess = new HashSet<>();
  private final Set<String> failuresAfterARestart = new HashSet<>();
  private Optional<TestEvent> running = Optional.empty();
  private boolean ranATest;
  private boolean over;
  private int attempts;

  private int pendingAtStart;

  SuiteState(SuiteRequest request) {
    this.request = request;
    pending = new LinkedHashSet<>(request.keys());
  }

  boolean isComplete() {
    return over || (isListing() ? attempts > 0 : pending.isEmpty());
  }

  /**
   * Whether to stop now. A process with no pending test runs on, as an AfterAll method may still
   * fail.
   */
  boolean isOver() {
    return over;
  }

  /**
   * Whether this process has given a test its result. If it has not, a new one would only do the
   * same.
   */
  boolean hasProgressed() {
    return pending.size() < pendingAtStart;
  }

  List<MethodRun> results() {
    return List.copyOf(results.values());
  }

  /** The tests that failed, but did not end their process, in a process other than the first. */
  Set<String> failuresAfterARestart() {
    return failuresAfterARestart;
  }

  /** The tests that can share one process. */
  List<String> survivors() {
    return request.keys().stream().filter(key -> !endedTheirProcess.contains(key)).toList();
  }

  /**
   * Returns the keys of the tests to run in a new process. The first one is given none, so that the
   * whole suite runs as it does for its author.
   */
  List<String> beginAttempt() {
    pendingAtStart = pending.size();
    running = Optional.empty();
    ranATest = false;
    unfinished.clear();
    return attempts++ == 0 && !request.untilFailure() ? List.of() : List.copyOf(pending);
  }

  boolean isInATest() {
    return running.filter(TestEvent::isTest).isPresent();
  }

  void planned(List<String> keys) {
    unfinished.addAll(keys);
  }

  void started(TestEvent event) {
    running = Optional.of(event).filter(node -> node.isTest() || node.keys().size() == 1);
  }

  void finished(TestEvent event, MethodRun run) {
    running = Optional.empty();
    ranATest |= event.isTest();
    event.keys().forEach(unfinished::remove);
    if (isListing() && (event.isTest() || !run.passed())) {
      settle(event.keys().stream().findFirst().orElse(""), run);
    } else if (!run.passed()) {
      blame(event, run);
    } else if (event.isTest()) {
      pendingIn(event.keys())
          .forEach(
              key ->
                  passedSoFar.merge(
                      key,
                      run,
                      BinaryOperator.maxBy(Comparator.comparing(one -> one.usage().time()))));
    }
    for (String key : List.copyOf(passedSoFar.keySet())) {
      if (unfinished.stream()
          .noneMatch(other -> other.equals(key) || other.startsWith(key + "/"))) {
        settle(key, requireNonNull(passedSoFar.get(key)));
      }
    }
  }

  /** Records that the process has ended or is about to, for the reason in {@code run}. */
  void ended(MethodRun run) {
    if (isListing()) {
      settle(
          running.flatMap(node -> node.keys().stream().findFirst()).orElse(request.suite().name()),
          run);
      return;
    }
    // Earlier tests may be the cause, for example by using up the heap. Unless this test clearly
    // is, it is run again as the first test of a new process.
    boolean isCausedByThisTest =
        run.testLine().isPresent()
            || (run.ending() instanceof Ending.Exceeded exceeded
                && Set.of(LimitKind.CPU_TIME, LimitKind.WALL_TIME, LimitKind.OUTPUT)
                    .contains(exceeded.limit()));
    Optional<String> current = running.flatMap(node -> firstPendingIn(node.keys()));
    Optional<String> next = firstPendingIn(List.copyOf(unfinished));
    boolean wasInATest = ranATest || running.isPresent();
    if (current.isPresent() && (isCausedByThisTest || !hasProgressed())) {
      settleFatal(current.get(), run);
    } else if (!hasProgressed() && !(wasInATest && attempts == 1)) {
      // If the class's set-up ended the process, it would do so for each of the class's tests.
      Predicate<String> isHit =
          key ->
              next.map(
                      first -> wasInATest ? key.equals(first) : classOf(key).equals(classOf(first)))
                  .orElse(true);
      pending.stream().filter(isHit).toList().forEach(key -> settleFatal(key, run));
    }
  }

  /**
   * Records that the framework has finished. A pending test either passed all its cases or never
   * ran.
   */
  void done() {
    for (String key : List.copyOf(pending)) {
      settle(key, passedSoFar.getOrDefault(key, MethodRun.objected(key, NOT_GENERATED)));
    }
    over = true;
  }

  /**
   * Records a failure. That of a container, such as a class, goes to the tests that it kept from
   * running or, if there are none, to the last test that it ran.
   */
  private void blame(TestEvent event, MethodRun run) {
    List<String> victims = pendingIn(event.keys());
    if (victims.isEmpty() && !event.isTest() && run.failed()) {
      victims =
          results.values().stream()
              .filter(result -> overlaps(event.keys(), result.key()))
              .reduce((earlier, later) -> later)
              .filter(MethodRun::passed)
              .map(MethodRun::key)
              .stream()
              .toList();
    }
    victims.forEach(key -> settle(key, run));
  }

  private void settleFatal(String key, MethodRun run) {
    endedTheirProcess.add(key);
    settle(key, run);
  }

  private void settle(String key, MethodRun run) {
    pending.remove(key);
    passedSoFar.remove(key);
    results.put(key, run.withKey(key));
    if (run.exceededALimit()) {
      endedTheirProcess.add(key);
    }
    if (attempts > 1 && !run.passed() && !endedTheirProcess.contains(key)) {
      failuresAfterARestart.add(key);
    }
    over |= request.untilFailure() && run.failed();
  }

  private Optional<String> firstPendingIn(List<String> keys) {
    return keys.stream().flatMap(key -> pendingIn(List.of(key)).stream()).findFirst();
  }

  private List<String> pendingIn(List<String> keys) {
    return keys.size() == 1 && pending.contains(keys.get(0))
        ? keys
        : pending.stream().filter(key -> overlaps(keys, key)).toList();
  }

  /** Whether this run is to discover the tests, so that there are no keys yet. */
  private boolean isListing() {
    return request.keys().isEmpty();
  }

  private static boolean overlaps(List<String> keys, String key) {
    return keys.stream().anyMatch(other -> TestSelection.overlap(other, key));
  }

  private static String classOf(String key) {
    return StringUtils.substringBefore(key, '#');
  }
}

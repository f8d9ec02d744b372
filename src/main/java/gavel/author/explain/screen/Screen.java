package gavel.author.explain.screen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gavel.author.explain.change.Fix;
import gavel.author.explain.code.Code;
import gavel.author.explain.screen.Bench.Ending;
import gavel.author.explain.screen.Bench.Job;
import gavel.author.explain.screen.Bench.Reply;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.source.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the few among many fixes that make a program do better on its small tests. */
public final class Screen {
  private static final int MOST_FAILING_PROBES = 10;
  private static final int MOST_PROBES = 28;

  /** How many probes each round of a knock-out has, and how many fixes enter it. */
  private static final List<Round> ROUNDS =
      List.of(new Round(2, Integer.MAX_VALUE), new Round(3, 200), new Round(MOST_PROBES, 40));

  /** A fix may take this many times the steps of the program as it is. */
  private static final int SLOWDOWN = 8;

  /** The program as it is may take this many times the usual steps. */
  private static final int PATIENCE = 100;

  /** What a C variable with no start value holds. Either may be what a real run finds there. */
  private static final List<Integer> JUNK = List.of(0, 21_845);

  private record Round(int probes, int fixes) {}

  /** A test, and whether the program fails it, if a grade has shown that. */
  public record Known(PreparedTest test, Optional<Boolean> fails) {}

  /** How a fix did, with its score on each probe that it has run on. */
  public static final class Trial {
    private final Fix fix;
    private final Map<Probe, Double> scores = new LinkedHashMap<>();
    private final Set<Probe> cutShort = new HashSet<>();

    private Trial(Fix fix) {
      this.fix = fix;
    }

    public Fix fix() {
      return fix;
    }

    /** Whether it may be right: it failed no probe, unless by taking too many steps. */
    public boolean isPromising() {
      return scores.containsValue(Probe.PASSED)
          && scores.keySet().stream().allMatch(probe -> passes(probe) || cutShort.contains(probe));
    }

    public boolean passesAll() {
      return scores.keySet().stream().allMatch(this::passes);
    }

    /** Equal for fixes that behave alike. */
    public Object behaviour() {
      return scores;
    }

    private boolean passes(Probe probe) {
      return score(probe) == Probe.PASSED;
    }

    private double score(Probe probe) {
      return scores.getOrDefault(probe, 0.0);
    }

    /** How much better than another it did. */
    public double gainOver(Trial other) {
      return scores.keySet().stream().mapToDouble(probe -> score(probe) - other.score(probe)).sum();
    }
  }

  private final BenchBuilder builder;
  private final Budget budget;
  private final Map<Probe, Optional<Boolean>> probes;
  private final Map<Probe, Long> mostSteps = new HashMap<>();
  private final long usualSteps;
  private final Trial original = new Trial(Fix.NONE);
  private int junk;

  /** It uses the smallest of the tests, and only those of the same kind as the first failure. */
  public Screen(
      PreparedProblem problem, Source source, List<Code> files, List<Known> tests, Budget budget) {
    this.budget = budget;
    probes = choose(tests);
    builder =
        new BenchBuilder(
            problem,
            source,
            files,
            probes.keySet().stream().flatMap(probe -> probe.unitTest().stream()).toList(),
            budget);
    // Each is about a millisecond's work.
    usualSteps = files.get(0).isPython() ? 3000 : files.get(0).isJava() ? 5000 : 20_000;
  }

  /** Whether a test is small and plain enough to be used. */
  public static boolean canUse(PreparedTest test) {
    return Probe.of(test).isPresent();
  }

  private static Map<Probe, Optional<Boolean>> choose(List<Known> tests) {
    Map<Probe, Optional<Boolean>> chosen = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    for (boolean failing : List.of(true, false)) {
      List<Map.Entry<Probe, Optional<Boolean>>> group =
          tests.stream()
              .filter(known -> known.fails().orElse(false) == failing)
              .flatMap(
                  known ->
                      Probe.of(known.test()).map(probe -> Map.entry(probe, known.fails())).stream())
              .filter(entry -> seen.add(new String(entry.getKey().request(), ISO_8859_1)))
              .sorted(Comparator.comparingInt(entry -> entry.getKey().request().length))
              .toList();
      for (Map.Entry<Probe, Optional<Boolean>> entry : group) {
        boolean isUnit = entry.getKey().unitTest().isPresent();
        if (chosen.size() < (failing ? MOST_FAILING_PROBES : MOST_PROBES)
            && chosen.keySet().stream().allMatch(other -> other.unitTest().isPresent() == isUnit)) {
          chosen.put(entry.getKey(), entry.getValue());
        }
      }
    }
    return chosen;
  }

  /** The program as it is. It has scores once {@link #tryOut} has given a result. */
  public Trial original() {
    return original;
  }

  /** Those of the fixes that only a real build can try. */
  public List<Fix> beyondReach(List<Fix> fixes) {
    return builder.files().get(0).isPython()
        ? List.of()
        : fixes.stream().filter(new Schema(builder.files(), List.of())::cannotHold).toList();
  }

  /**
   * Returns the fixes that do better than the one that they build on, in the order given.
   *
   * @param fixes by the trial that each list builds on
   * @return empty if the program cannot be screened, or does not fail here as it does in a grade
   */
  public Optional<List<Trial>> tryOut(Map<Trial, List<Fix>> fixes) {
    List<Fix> all =
        Stream.concat(Stream.of(Fix.NONE), fixes.values().stream().flatMap(List::stream)).toList();
    Optional<Bench> built = probes.isEmpty() ? Optional.empty() : builder.build(all);
    if (built.isEmpty()) {
      return Optional.empty();
    }
    try (Bench bench = built.get()) {
      if (original.scores.isEmpty() && !calibrate(bench)) {
        return Optional.empty();
      }
      Map<Trial, Trial> bases = new LinkedHashMap<>();
      fixes.forEach(
          (base, list) ->
              list.stream()
                  .filter(fix -> bench.picks().apply(fix).isPresent())
                  .forEach(fix -> bases.put(new Trial(fix), base)));
      return Optional.of(knockOut(bench, bases));
    }
  }

  /** Runs the program as it is, and keeps the probes on which it does as it did in the grade. */
  private boolean calibrate(Bench bench) {
    List<Probe> all = List.copyOf(probes.keySet());
    List<Job> jobs =
        all.stream().map(probe -> new Job(Fix.NONE, probe, usualSteps * PATIENCE)).toList();
    Map<Probe, Reply> best = Map.of();
    for (int value : builder.source().language().hasHeaders() ? JUNK : JUNK.subList(0, 1)) {
      if (best.size() == all.size()) {
        break;
      }
      Iterator<Reply> replies = bench.run(jobs, value, budget).iterator();
      Map<Probe, Reply> agreeing = new LinkedHashMap<>();
      probes.forEach(
          (probe, known) -> {
            Reply reply = replies.next();
            boolean fails = probe.score(reply) < Probe.PASSED;
            if (reply.ending() != Ending.UNSUPPORTED && known.orElse(fails) == fails) {
              agreeing.put(probe, reply);
            }
          });
      if (agreeing.size() > best.size()) {
        best = agreeing;
        junk = value;
      }
    }
    keep(best);
    return 2 * best.size() >= all.size() && !original.passesAll();
  }

  /** Leaves out the probes that take many steps, unless the program fails no other. */
  private void keep(Map<Probe, Reply> replies) {
    List<Probe> lightestFirst =
        replies.keySet().stream()
            .sorted(
                Comparator.comparingLong(
                    probe -> stepsOf(replies.getOrDefault(probe, Reply.NONE)) / usualSteps))
            .toList();
    for (Probe probe : lightestFirst) {
      Reply reply = replies.getOrDefault(probe, Reply.NONE);
      if (stepsOf(reply) <= 2 * usualSteps
          || (original.passesAll() && probe.score(reply) < Probe.PASSED)) {
        original.scores.put(probe, probe.score(reply));
        mostSteps.put(
            probe, usualSteps + stepsOf(reply) * (stepsOf(reply) > usualSteps ? 2 : SLOWDOWN));
      }
    }
  }

  /** An endless loop says nothing of the steps that a right program needs. */
  private static long stepsOf(Reply reply) {
    return reply.ending() == Ending.OUT_OF_STEPS ? 0 : reply.steps();
  }

  private List<Trial> knockOut(Bench bench, Map<Trial, Trial> bases) {
    List<Trial> alive = List.copyOf(bases.keySet());
    Map<Trial, List<Probe>> orders = new HashMap<>();
    for (Round round : ROUNDS) {
      Set<Trial> best =
          Set.copyOf(
              alive.stream()
                  .sorted(
                      Comparator.comparingDouble(
                          trial -> shortfall(trial, bases.getOrDefault(trial, original))))
                  .limit(round.fixes())
                  .toList());
      alive = alive.stream().filter(best::contains).toList();
      List<Job> jobs = new ArrayList<>();
      List<Trial> owners = new ArrayList<>();
      for (Trial trial : alive) {
        orders.computeIfAbsent(bases.getOrDefault(trial, original), this::order).stream()
            .skip(trial.scores.size())
            .limit(round.probes())
            .forEach(
                probe -> {
                  jobs.add(new Job(trial.fix, probe, mostSteps.getOrDefault(probe, usualSteps)));
                  owners.add(trial);
                });
      }
      Iterator<Reply> replies = bench.run(jobs, junk, budget).iterator();
      for (int i = 0; i < jobs.size(); i++) {
        Reply reply = replies.next();
        Probe probe = jobs.get(i).probe();
        owners.get(i).scores.put(probe, budget.isSpent() ? 0 : probe.score(reply));
        if (reply.ending() == Ending.OUT_OF_STEPS && !original.passes(probe)) {
          owners.get(i).cutShort.add(probe);
        }
      }
      alive =
          alive.stream()
              .filter(trial -> trial.gainOver(bases.getOrDefault(trial, original)) > 0)
              .toList();
    }
    return alive;
  }

  /** The least for fixes that are right so far, and then for those that gained most. */
  private static double shortfall(Trial trial, Trial base) {
    return trial.passesAll() ? -Double.MAX_VALUE : -trial.gainOver(base);
  }

  /**
   * Two failures come first, as most fixes mend neither. Then come two passed probes, which a
   * careless fix breaks. Each kind is taken from both ends, since neighbouring tests are often
   * alike.
   */
  private List<Probe> order(Trial base) {
    List<Probe> all = List.copyOf(original.scores.keySet());
    List<Probe> failed = fromBothEnds(all.stream().filter(probe -> !base.passes(probe)).toList());
    List<Probe> passed = fromBothEnds(all.stream().filter(base::passes).toList());
    return Stream.of(
            failed.stream().limit(2),
            passed.stream().limit(2),
            failed.stream().skip(2),
            passed.stream().skip(2))
        .flatMap(part -> part)
        .toList();
  }

  private static List<Probe> fromBothEnds(List<Probe> probes) {
    return IntStream.range(0, probes.size())
        .mapToObj(i -> probes.get(i % 2 == 0 ? i / 2 : probes.size() - 1 - i / 2))
        .toList();
  }
}

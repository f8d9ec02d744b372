package gavel.judge.kind.unit;

import gavel.base.BadInputException;
import gavel.base.Lazy;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.run.MethodRun;
import gavel.run.Program;
import gavel.run.Suite;
import gavel.run.SuiteRequest;
import gavel.run.UnitTests;
import gavel.source.BuildInput;
import gavel.source.Provided;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.mutation.Mutant;
import gavel.source.mutation.Mutants;
import gavel.source.outline.TopLevelClasses;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The versions of the reference on which a student's own tests should fail. */
final class FaultyVersions {
  private static final String CACHE = "mutants";

  private final Toolbox tools;
  private final Reference reference;
  private final ProblemTests files;
  private final Supplier<List<Suite>> suites;
  private final Map<Place, Lazy<List<Mutant>>> mutants = new ConcurrentHashMap<>();

  /** {@code suites} are the problem's own. */
  FaultyVersions(
      Toolbox tools, Reference reference, ProblemTests files, Supplier<List<Suite>> suites) {
    this.tools = tools;
    this.reference = reference;
    this.files = files;
    this.suites = suites;
  }

  /**
   * The reference, with the classes of one of the teacher's faulty versions in place of its own.
   */
  BuildInput input(Path version) {
    Source changed = tools.source(version);
    Set<String> classes =
        changed.units().stream()
            .flatMap(unit -> unit.outlined().outline().offers().stream())
            .collect(Collectors.toSet());
    Source whole = reference.source();
    Provided provided = reference.input().provided();
    if (classes.stream().noneMatch(provided::solutionHasClass)) {
      throw new BadInputException(
          Place.of(version), "is no version of the reference: it has none of its classes");
    }
    Stream<SourceFile> rest =
        whole.units().stream()
            .map(
                unit ->
                    new SourceFile(
                        unit.name(),
                        Data.of(TopLevelClasses.without(unit.text(), classes::contains))));
    return reference
        .input()
        .with(
            provided.fit(
                whole
                    .named(changed.name())
                    .withUnits(
                        Stream.concat(
                                rest, changed.units().stream().map(unit -> unit.in("faulty/")))
                            .toList())));
  }

  /**
   * Returns up to as many mutants as the entry asks for. Only mutants that fail the problem's own
   * tests are used, as the others may be correct.
   */
  List<Mutant> mutants(OwnTests entry) {
    List<Mutant> found =
        mutants
            .computeIfAbsent(
                entry.place(), place -> new Lazy<>(() -> recallOrChoose(entry.mutants())))
            .get();
    if (found.isEmpty()) {
      throw new BadInputException(
          entry.place(),
          "the problem's JUnit tests fail no mutant of the reference, so there is none to catch");
    }
    return found;
  }

  private List<Mutant> recallOrChoose(int count) {
    List<Mutant> all = Mutants.of(reference.source());
    Key key = Key.of(reference.key().hex(), Integer.toString(count));
    String chosen =
        tools
            .outputs()
            .cached(
                CACHE,
                key,
                () ->
                    Data.of(
                        choose(all, count).stream()
                            .map(String::valueOf)
                            .collect(Collectors.joining("\n"))))
            .text();
    return chosen.lines().map(index -> all.get(Integer.parseInt(index))).toList();
  }

  /** Picks mutants from all over the source, and the same ones on every machine. */
  private List<Integer> choose(List<Mutant> all, int count) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, all.size()).boxed().toList());
    Collections.shuffle(order, new Random(1));
    AtomicInteger found = new AtomicInteger();
    List<Boolean> wrong =
        tools
            .cores()
            .map(
                order,
                reference.limits(),
                index -> {
                  boolean fails = found.get() < count && isPlainlyWrong(all.get(index));
                  found.addAndGet(fails ? 1 : 0);
                  return fails;
                });
    return IntStream.range(0, order.size())
        .filter(wrong::get)
        .limit(count)
        .mapToObj(order::get)
        .sorted()
        .toList();
  }

  /** Skips mutants that only exceed a limit: catching them is slow and unreliable. */
  private boolean isPlainlyWrong(Mutant mutant) {
    Optional<Program> built = tools.tryToBuild(reference.input().with(mutant.source()));
    if (built.isEmpty()) {
      return false;
    }
    try (Program program = built.get();
        UnitTests tests = program.withTests(files.whole())) {
      for (Suite suite : suites.get()) {
        Optional<MethodRun> failure =
            tests.run(SuiteRequest.untilFailure(suite), reference.limits()).stream()
                .filter(MethodRun::failed)
                .findFirst();
        if (failure.isPresent()) {
          return !failure.get().exceededALimit();
        }
      }
      return false;
    }
  }
}

package gavel.prepare;

import gavel.core.BadInputException;
import gavel.core.Lazy;
import gavel.core.Parallel;
import gavel.core.Place;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.language.mutation.Mutant;
import gavel.language.mutation.Mutants;
import gavel.language.outline.TopLevelClasses;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.program.Build;
import gavel.program.ClassRequest;
import gavel.program.Ending;
import gavel.program.MethodRun;
import gavel.program.Program;
import gavel.program.UnitTests;
import gavel.store.Data;
import gavel.store.Key;
import gavel.workbench.Workbench;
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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The versions of the reference on which a student's own tests should fail. */
final class FaultyVersions {
  private static final String CACHE = "mutants";

  private final Problem problem;
  private final Workbench workbench;
  private final Toolbox tools;
  private final Reference reference;
  private final Map<Place, Lazy<List<Mutant>>> mutants = new ConcurrentHashMap<>();

  FaultyVersions(Problem problem, Workbench workbench, Toolbox tools, Reference reference) {
    this.problem = problem;
    this.workbench = workbench;
    this.tools = tools;
    this.reference = reference;
  }

  /** A file or folder of the teacher's, with the rest of the reference. */
  Source source(Path version) {
    Source changed = tools.source(version);
    Set<String> classes =
        changed.units().stream()
            .flatMap(unit -> unit.outlined().outline().offers().stream())
            .collect(Collectors.toSet());
    Source whole = reference.source();
    if (classes.stream().noneMatch(whole.provided()::referenceHasClass)) {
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
    return whole
        .named(changed.name())
        .withUnits(
            Stream.concat(rest, changed.units().stream().map(unit -> unit.in("faulty/"))).toList())
        .with(whole.provided());
  }

  /**
   * Up to as many as are asked for. Only those count that the problem's own tests fail, as others
   * may be right.
   */
  List<Mutant> mutants(TestEntry.OwnTests entry) {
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
        ToolOutputs.cached(
                workbench,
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

  /** From all over the source, and the same on every machine. */
  private List<Integer> choose(List<Mutant> all, int count) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, all.size()).boxed().toList());
    Collections.shuffle(order, new Random(1));
    AtomicInteger found = new AtomicInteger();
    List<Boolean> wrong =
        Parallel.map(
            order,
            workbench.jobs(reference.limits()),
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

  /** One that only passes a limit would be slow to catch, and by chance. */
  private boolean isPlainlyWrong(Mutant mutant) {
    if (!(workbench.build(mutant.source()) instanceof Build.Built built)) {
      return false;
    }
    try (Program program = built.program();
        UnitTests tests = program.compile(mutant.source().provided().terms().tests())) {
      for (TestEntry.TestClass entry : problem.entries(TestEntry.TestClass.class)) {
        Optional<MethodRun> failure =
            tests
                .run(
                    ClassRequest.untilFailure(entry.className(), List.of(), entry.given()),
                    reference.limits())
                .stream()
                .filter(MethodRun::failed)
                .findFirst();
        if (failure.isPresent()) {
          return !(failure.get().ending() instanceof Ending.Exceeded)
              && !failure.get().is(MethodRun.Kind.TIMEOUT);
        }
      }
      return false;
    }
  }
}

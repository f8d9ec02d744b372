package gavel.prepare;

import gavel.core.BadInputException;
import gavel.guest.Wire;
import gavel.language.SourceFile;
import gavel.problem.Group;
import gavel.problem.TestEntry;
import gavel.problem.TestMethod;
import gavel.program.Build;
import gavel.program.ClassRequest;
import gavel.program.MethodRun;
import gavel.program.UnitTests;
import gavel.store.Key;
import gavel.workbench.Workbench;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds out which tests a problem's JUnit classes make, by running them on the reference. */
final class TestListing {
  private static final String CACHE = "junit";

  /** What is kept of a run that passed. */
  private record Listed(String key, String method, String display) {}

  private final Workbench workbench;
  private final Reference reference;
  private final List<ReferenceFault> faults = new CopyOnWriteArrayList<>();

  TestListing(Workbench workbench, Reference reference) {
    this.workbench = workbench;
    this.reference = reference;
  }

  List<ReferenceFault> faults() {
    return faults.stream().sorted(Comparator.comparing(ReferenceFault::test)).toList();
  }

  /** With the methods that ran, each with its cases; as it is if the reference fails. */
  TestEntry.TestClass list(TestEntry.TestClass declared, Group around) {
    Group group = declared.undeclared().placeIn(around);
    Key key =
        Key.of(reference.key().hex(), declared.className(), SourceFile.key(declared.given()).hex());
    Optional<List<Listed>> listed =
        workbench
            .cache()
            .decode(CACHE, key, TestListing::decode)
            .or(
                () -> {
                  Optional<List<Listed>> made = run(declared, group);
                  made.ifPresent(
                      tests -> workbench.cache().encode(CACHE, key, out -> encode(tests, out)));
                  return made;
                });
    if (listed.filter(List::isEmpty).isPresent()) {
      throw new BadInputException(
          declared.place(), declared.className() + " has no tests: JUnit runs none of its methods");
    }
    return listed.map(tests -> declared.with(methods(declared, group, tests))).orElse(declared);
  }

  private Optional<List<Listed>> run(TestEntry.TestClass declared, Group group) {
    UnitTests tests = reference.compiledTests();
    Optional<Build.Failed> failure = tests.failure(declared.file());
    if (failure.isPresent()) {
      faults.add(
          new ReferenceFault(
              declared.className(),
              group.hidden(),
              "it does not compile against the reference:\n" + failure.get().messages()));
      return Optional.empty();
    }
    List<MethodRun> runs =
        tests
            .run(
                new ClassRequest(
                    declared.className(),
                    List.of(),
                    declared.given(),
                    Set.of(),
                    Duration.ZERO,
                    false),
                reference.limits())
            .stream()
            .filter(run -> !run.is(MethodRun.Kind.NOT_RUN))
            .toList();
    for (MethodRun run : runs) {
      if (!run.passed()) {
        boolean hidden =
            group.hidden()
                || declared.methods().stream()
                    .anyMatch(method -> method.hidden() && method.id().equals(run.method()));
        faults.add(
            new ReferenceFault(
                TestMethod.name(
                    run.method().isEmpty() ? declared.className() : run.method(), "", ""),
                hidden,
                run.describe(reference.limits())));
      }
    }
    return Optional.of(runs)
        .filter(all -> all.stream().allMatch(MethodRun::passed))
        .map(
            all ->
                all.stream()
                    .map(run -> new Listed(run.key(), run.method(), run.display()))
                    .toList());
  }

  /** In the order of the source, with those that it does not show last. */
  private static List<TestMethod> methods(
      TestEntry.TestClass declared, Group group, List<Listed> listed) {
    Map<String, List<Listed>> byMethod =
        listed.stream()
            .collect(
                Collectors.groupingBy(Listed::method, LinkedHashMap::new, Collectors.toList()));
    List<TestMethod> methods = new ArrayList<>();
    for (TestMethod method : declared.methods()) {
      Optional.ofNullable(byMethod.remove(method.id()))
          .ifPresent(cases -> methods.add(withCases(method, cases)));
    }
    byMethod.forEach(
        (id, cases) ->
            methods.add(
                withCases(
                    new TestMethod(
                        id,
                        declared.undeclared(),
                        group.hidden(),
                        Optional.empty(),
                        "",
                        1,
                        List.of()),
                    cases)));
    return methods;
  }

  /** A case's display name shows its arguments, so a hidden one has none. */
  private static TestMethod withCases(TestMethod method, List<Listed> cases) {
    Listed first = cases.get(0);
    if (cases.size() == 1
        && StringUtils.countMatches(first.key(), '/') == 1
        && !first.display().endsWith("]")) {
      String name =
          method.cases().stream()
              .map(TestMethod.Case::name)
              .filter(declared -> declared.contains(": "))
              .findFirst()
              .orElse(TestMethod.name(method.id(), "", first.display()));
      return method.making(List.of(new TestMethod.Case(first.key(), name)));
    }
    return method.making(
        IntStream.range(0, cases.size())
            .mapToObj(
                i ->
                    new TestMethod.Case(
                        cases.get(i).key(),
                        TestMethod.name(
                            method.id(),
                            "[" + (i + 1) + "]",
                            method.hidden() ? "" : cases.get(i).display())))
            .toList());
  }

  private static void encode(List<Listed> tests, DataOutputStream out) throws IOException {
    Wire.writeTexts(
        out,
        tests.stream()
            .flatMap(test -> Stream.of(test.key(), test.method(), test.display()))
            .toList());
  }

  private static List<Listed> decode(DataInputStream in) throws IOException {
    List<String> texts = Wire.readTexts(in);
    return IntStream.range(0, texts.size() / 3)
        .mapToObj(i -> new Listed(texts.get(3 * i), texts.get(3 * i + 1), texts.get(3 * i + 2)))
        .toList();
  }
}

package gavel.judge.kind.junit;

import gavel.base.BadInputException;
import gavel.base.Lazy;
import gavel.base.store.Key;
import gavel.guest.Wire;
import gavel.judge.kind.ReferenceFault;
import gavel.judge.tools.Reference;
import gavel.judge.tools.ToolOutputs;
import gavel.problem.Group;
import gavel.run.Build;
import gavel.run.ClassRequest;
import gavel.run.MethodRun;
import gavel.run.UnitTests;
import gavel.source.SourceFile;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds out which tests a problem's JUnit classes make, by running them on the reference. */
final class TestListing {
  private static final String CACHE = "junit";

  /** What is kept of a run that passed. */
  private record Listed(String key, String method, String display) {}

  /** A class with the methods that ran, or else as it was declared, with the reference's faults. */
  record Listing(TestClass entry, List<ReferenceFault> faults) {}

  private final Reference reference;
  private final ToolOutputs outputs;
  private final Lazy<UnitTests> compiled;
  private final Map<Key, List<Listed>> known = new ConcurrentHashMap<>();

  TestListing(Reference reference, ToolOutputs outputs) {
    this.reference = reference;
    this.outputs = outputs;
    // Their files go with the scratch folder.
    compiled =
        new Lazy<>(
            () -> reference.program().compile(reference.input().provided().requirements().tests()));
  }

  /** Only a run that passed is remembered, as a fault may have been the machine's. */
  Listing list(TestClass declared, Group around) {
    Group group = declared.undeclared().placeIn(around);
    Key key =
        Key.of(reference.key().hex(), declared.className(), SourceFile.key(declared.given()).hex());
    List<ReferenceFault> faults = new ArrayList<>();
    Optional<List<Listed>> listed =
        Optional.ofNullable(known.get(key))
            .or(() -> outputs.decoded(CACHE, key, TestListing::decode))
            .or(
                () -> {
                  Optional<List<Listed>> made = run(declared, group, faults);
                  made.ifPresent(tests -> outputs.keep(CACHE, key, out -> encode(tests, out)));
                  return made;
                });
    listed.ifPresent(tests -> known.put(key, tests));
    if (listed.filter(List::isEmpty).isPresent()) {
      throw new BadInputException(
          declared.place(), declared.className() + " has no tests: JUnit runs none of its methods");
    }
    return new Listing(
        listed.map(tests -> declared.with(methods(declared, group, tests))).orElse(declared),
        faults);
  }

  private Optional<List<Listed>> run(TestClass declared, Group group, List<ReferenceFault> faults) {
    UnitTests tests = compiled.get();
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
  private static List<TestMethod> methods(TestClass declared, Group group, List<Listed> listed) {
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

package gavel.problem;

import gavel.core.Place;
import gavel.language.SourceFile;
import gavel.store.Data;
import gavel.store.Folders;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One test, or several that are still to be made. */
public sealed interface TestEntry {
  /**
   * Tests that split some points equally: their own, or else one equal part of what their group has
   * left.
   */
  record Share(Optional<BigDecimal> points, List<String> tests) {
    static List<Share> each(Marking together, List<String> tests) {
      return tests.stream()
          .map(name -> new Share(together.dividedBy(tests.size()).points(), List.of(name)))
          .toList();
    }
  }

  List<Share> shares();

  default List<String> names() {
    return shares().stream().flatMap(share -> share.tests().stream()).toList();
  }

  /** Tests that give a program an input. */
  sealed interface OfInputs extends TestEntry {
    Rules rules();

    Marking marking();

    OfInputs under(Rules other);

    /** For a second use, in another group. */
    OfInputs inFolder(String folder);
  }

  /** A test whose input one call of a generator makes. */
  record Produced(
      String name, GeneratorCall call, Optional<Data> answer, Rules rules, Marking marking)
      implements OfInputs {
    @Override
    public Produced under(Rules other) {
      return new Produced(name, call, answer, other, marking);
    }

    @Override
    public Produced inFolder(String folder) {
      return new Produced(folder + "/" + name, call, answer, rules, marking);
    }

    @Override
    public List<Share> shares() {
      return Share.each(marking, List.of(name));
    }
  }

  /** A test whose input is a file or inline text. With no answer, the reference supplies one. */
  record Stored(
      String name,
      Data input,
      Optional<Data> answer,
      Rules rules,
      Invocation invocation,
      Marking marking)
      implements OfInputs {
    public static Stored plain(String name, Data input, Optional<Data> answer, Rules rules) {
      return new Stored(name, input, answer, rules, Invocation.PLAIN, Marking.NONE);
    }

    @Override
    public Stored inFolder(String folder) {
      return named(folder + "/" + name);
    }

    public Stored marked(Marking other) {
      return new Stored(name, input, answer, rules, invocation, other);
    }

    @Override
    public Stored under(Rules other) {
      return new Stored(name, input, answer, other, invocation, marking);
    }

    public Stored named(String other) {
      return new Stored(other, input, answer, rules, invocation, marking);
    }

    @Override
    public List<Share> shares() {
      return Share.each(marking, List.of(name));
    }
  }

  /** Tests of growing size. */
  record Generated(String prefix, int count, long seed, Rules rules, Marking marking)
      implements OfInputs {
    @Override
    public Generated under(Rules other) {
      return new Generated(prefix, count, seed, other, marking);
    }

    @Override
    public Generated inFolder(String folder) {
      return new Generated(folder + "/" + prefix, count, seed, rules, marking);
    }

    @Override
    public List<Share> shares() {
      return Share.each(
          marking,
          IntStream.rangeClosed(1, count).mapToObj(number -> prefix + "-" + number).toList());
    }
  }

  /** Passed by whatever compiles. */
  record Compiles(String name, Marking marking) implements TestEntry {
    @Override
    public List<Share> shares() {
      return Share.each(marking, List.of(name));
    }
  }

  /**
   * The methods of one of the problem's JUnit classes.
   *
   * @param undeclared for a method that only the reference's run brings to light
   */
  record TestClass(
      String className,
      SourceFile file,
      Place place,
      List<TestMethod> methods,
      List<SourceFile> given,
      Marking undeclared)
      implements TestEntry {
    public TestClass {
      methods = List.copyOf(methods);
      given = List.copyOf(given);
    }

    public TestClass with(List<TestMethod> others) {
      return new TestClass(className, file, place, others, given, undeclared);
    }

    @Override
    public List<Share> shares() {
      return methods.stream()
          .map(method -> new Share(method.marking().points(), method.names()))
          .toList();
    }
  }

  /**
   * The student's own tests: they must pass on the reference, and earn a share for each faulty
   * version that they fail.
   *
   * @param versions the teacher's files or folders; with none, the faulty versions are {@code
   *     mutants} of the reference
   */
  record OwnTests(
      String name,
      Place place,
      List<Path> versions,
      int mutants,
      List<SourceFile> given,
      Marking marking)
      implements TestEntry {
    public OwnTests {
      versions = List.copyOf(versions);
      given = List.copyOf(given);
    }

    public OwnTests withMutants(int count) {
      return new OwnTests(name, place, versions, count, given, marking);
    }

    /** The first is the run on the reference. */
    @Override
    public List<Share> shares() {
      Stream<String> bugs =
          versions.isEmpty()
              ? IntStream.rangeClosed(1, mutants).mapToObj(number -> "mutant-" + number)
              : versions.stream().map(Folders::stem);
      return Stream.concat(
              Stream.of(
                  new Share(Optional.of(BigDecimal.ZERO), List.of(name + "/pass-on-reference"))),
              Share.each(marking, bugs.map(bug -> name + "/catch-" + bug).toList()).stream())
          .toList();
    }
  }
}

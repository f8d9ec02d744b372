package gavel.problem;

import gavel.base.Place;
import gavel.base.store.Data;
import gavel.problem.shape.Shape;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One test as a problem declares it, or several. A kind of test may add entries of its own. */
public interface TestEntry {
  /**
   * Tests that split some points equally: their own, or else one equal part of what their group has
   * left.
   */
  record Share(Optional<BigDecimal> points, List<String> tests) {
    public static List<Share> each(Marking together, List<String> tests) {
      return tests.stream()
          .map(name -> new Share(together.dividedBy(tests.size()).points(), List.of(name)))
          .toList();
    }

    public static List<Share> only(Marking marking, String test) {
      return List.of(new Share(marking.points(), List.of(test)));
    }
  }

  List<Share> shares();

  default List<String> names() {
    return shares().stream().flatMap(share -> share.tests().stream()).toList();
  }

  /** What messages call such tests, such as "JUnit tests". */
  String kindName();

  /**
   * Whether it marks tests that the student wrote, of which a problem's own solutions have none.
   */
  default boolean marksOwnTests() {
    return false;
  }

  /**
   * The problem's files that the entry names, other than tests. The one that it is named for comes
   * first.
   */
  default List<Path> files() {
    return List.of();
  }

  /** Keys of its own that must change with its points, if a copy gives it these. */
  default Map<String, BigDecimal> keysIfWorth(BigDecimal points) {
    return Map.of();
  }

  /** The entry's place, if its tests are known only once their framework has been asked. */
  default Optional<Place> listedByRunning() {
    return Optional.empty();
  }

  /** Tests that give a program an input. */
  sealed interface OfInputs extends TestEntry {
    @Override
    default String kindName() {
      return "tests with an input";
    }

    Rules rules();

    Marking marking();

    OfInputs under(Rules other);

    /** Returns the test with a folder before its name, for a second use in another group. */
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
      return Share.only(marking, name);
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

    @Override
    public Stored under(Rules other) {
      return new Stored(name, input, answer, other, invocation, marking);
    }

    public Stored named(String other) {
      return new Stored(other, input, answer, rules, invocation, marking);
    }

    /** The default's streams are slow at start-up, when every test file is asked. */
    @Override
    public List<String> names() {
      return List.of(name);
    }

    @Override
    public List<Share> shares() {
      return Share.only(marking, name);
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
      return Share.each(marking, numbered(prefix, count));
    }
  }

  /** A test for each edge case of {@code shape}, which is the problem's as the group narrows it. */
  record Edges(String prefix, Shape shape, Rules rules, Marking marking) implements OfInputs {
    @Override
    public Edges under(Rules other) {
      return new Edges(prefix, shape, other, marking);
    }

    @Override
    public Edges inFolder(String folder) {
      return new Edges(folder + "/" + prefix, shape, rules, marking);
    }

    @Override
    public List<Share> shares() {
      return Share.each(marking, numbered(prefix, shape.edgeCases().size()));
    }
  }

  private static List<String> numbered(String prefix, int count) {
    return IntStream.rangeClosed(1, count).mapToObj(number -> prefix + "-" + number).toList();
  }
}

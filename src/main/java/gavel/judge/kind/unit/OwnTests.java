package gavel.judge.kind.unit;

import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.Marking;
import gavel.problem.TestEntry;
import gavel.source.SourceFile;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  @Override
  public String kindName() {
    return "JUnit tests";
  }

  @Override
  public boolean marksOwnTests() {
    return true;
  }
}

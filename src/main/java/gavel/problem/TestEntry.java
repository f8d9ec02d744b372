package gavel.problem;

import gavel.store.Data;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One test, or several that are still to be generated. */
public sealed interface TestEntry {
  List<String> names();

  /** A test whose input is a file or inline text. With no answer, the reference supplies one. */
  record Stored(String name, Data input, Optional<Data> answer, Rules rules) implements TestEntry {
    @Override
    public List<String> names() {
      return List.of(name);
    }
  }

  /** Tests of growing size. */
  record Generated(String prefix, int count, long seed) implements TestEntry {
    @Override
    public List<String> names() {
      return IntStream.rangeClosed(1, count).mapToObj(number -> prefix + "-" + number).toList();
    }
  }
}

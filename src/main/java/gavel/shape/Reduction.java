package gavel.shape;

import java.util.stream.Stream;

/** One way to simplify an input, such as dropping a certain row or lowering a certain value. */
@FunctionalInterface
public interface Reduction {
  /** The simpler inputs that it leads to, simplest first, each made only when it is asked for. */
  Stream<String> candidates();

  /** The goal, then values ever nearer to {@code from}: the first that works gains the most. */
  static Stream<Long> towards(long goal, long from) {
    return Stream.iterate(from - goal, step -> step != 0, step -> step / 2)
        .map(step -> from - step);
  }
}

package gavel.shape;

import java.util.function.BiConsumer;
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

  /**
   * Passes on the start and length of the whole, its halves, its quarters and so on. Cuts into more
   * than 256 pieces wait until coarser ones have shortened the input.
   */
  static void forEachRun(int total, BiConsumer<Integer, Integer> action) {
    for (int length = total; length > 0 && total / length <= 256; length /= 2) {
      for (int start = total - length; start >= 0; start -= length) {
        action.accept(start, length);
      }
    }
  }
}

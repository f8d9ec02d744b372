package gavel.problem.shape;

import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** One way to simplify an input, such as dropping a certain row or lowering a certain value. */
@FunctionalInterface
public interface ShrinkStep {
  /** The simpler inputs that it leads to, simplest first, each made only when it is asked for. */
  Stream<String> candidates();

  /** A step that hardly shortens an input, and so gets few tries. */
  @FunctionalInterface
  interface FineTuning extends ShrinkStep {}

  /** The goal, then values ever nearer to {@code from}: the first that works gains the most. */
  static Stream<Long> towards(long goal, long from) {
    return Stream.iterate(from - goal, step -> step != 0, step -> step / 2)
        .map(step -> from - step);
  }

  /**
   * The goal, its neighbours, and then the last value of each number of digits, as far as they come
   * before {@code from}.
   */
  static Stream<Long> leaps(long goal, long from) {
    long way = from > goal ? 1 : -1;
    Stream<Long> nines =
        Stream.iterate(9L, last -> last * 10 + 9).limit(18).map(last -> way * last);
    return Stream.concat(Stream.of(goal, goal + way, goal + 2 * way), nines)
        .filter(value -> way > 0 ? goal <= value && value < from : goal >= value && value > from)
        .distinct();
  }

  /**
   * Calls the action with the start and length of the whole, its halves, its quarters and so on. It
   * stops at 256 pieces; finer cuts come once the input is shorter.
   */
  static void forEachRun(int total, BiConsumer<Integer, Integer> action) {
    for (int length = total; length > 0 && total / length <= 256; length /= 2) {
      for (int start = total - length; start >= 0; start -= length) {
        action.accept(start, length);
      }
    }
  }
}

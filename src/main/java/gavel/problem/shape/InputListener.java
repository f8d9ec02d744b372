package gavel.problem.shape;

import java.util.Map;

/** Hears what an input holds, as it is parsed. */
interface InputListener {
  InputListener NONE = new InputListener() {};

  /** Each value of a field, and the number of turns of each repeat that has no count. */
  default void value(Field field, Range allowed, long value) {}

  /** The length of each list or string. */
  default void length(Field field, long length, Map<String, Long> scope) {}

  /** What all turns of a repeat add up to. */
  default void sum(ShapeItem.Sum sum, long total, Map<String, Long> scope) {}
}

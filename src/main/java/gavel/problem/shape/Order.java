package gavel.problem.shape;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** An order that values must come in. */
enum Order {
  ANY,
  INCREASING,
  NON_DECREASING,
  DECREASING,
  NON_INCREASING;

  static Optional<Order> parse(String typed) {
    return Stream.of(values()).filter(order -> order.label().equalsIgnoreCase(typed)).findFirst();
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  boolean allows(long earlier, long later) {
    return switch (this) {
      case ANY -> true;
      case INCREASING -> earlier < later;
      case NON_DECREASING -> earlier <= later;
      case DECREASING -> earlier > later;
      case NON_INCREASING -> earlier >= later;
    };
  }
}

package gavel.shape;

import java.util.ArrayList;
import java.util.List;

/** Where a field occurs in an input: {@code path} has the turn of each repeat around it. */
record Slot(int field, List<Integer> path) {
  static List<Integer> within(List<Integer> path, int turn) {
    List<Integer> longer = new ArrayList<>(path);
    longer.add(turn);
    return longer;
  }
}

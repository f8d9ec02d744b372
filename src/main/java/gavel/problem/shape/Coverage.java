package gavel.problem.shape;

import java.util.List;
import java.util.Optional;

/**
 * The bounds of a shape that some inputs do not reach.
 *
 * @param missed those that other inputs could reach
 * @param outOfReach those that no edge case reaches either, such as "m = 2e5" for a simple graph of
 *     100 vertices
 */
public record Coverage(List<Miss> missed, List<String> outOfReach) {
  /**
   * One bound that is not reached.
   *
   * @param bound such as "n = 100"
   * @param nearest the inputs' value that comes nearest to it, if the bound is a number
   */
  public record Miss(String bound, Optional<String> nearest) {}
}

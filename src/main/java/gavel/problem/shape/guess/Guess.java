package gavel.problem.shape.guess;

import gavel.problem.shape.Shape;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A shape that some inputs all fit.
 *
 * @param text as it would stand in a descriptor
 * @param doubtful the patterns in it that may be chance, in words
 */
public record Guess(String text, Shape shape, List<String> doubtful) {
  /** Whether it says more than where values stand and how large they are. */
  public boolean hasPatterns() {
    return Pattern.compile("permutation|distinct|order|count:|tree|graph").matcher(text).find();
  }

  /** The patterns of a narrower guess that this one drops. */
  public List<String> dropsOf(Guess narrower) {
    return narrower.doubtful.stream()
        .filter(pattern -> !doubtful.contains(pattern))
        .distinct()
        .toList();
  }
}

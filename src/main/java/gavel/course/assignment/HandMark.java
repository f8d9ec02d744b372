package gavel.course.assignment;

import gavel.course.sheet.Names;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** A part of an assignment's total that staff give by hand, such as a mark for design. */
public record HandMark(String name, BigDecimal maxScore) {
  public HandMark {
    // Marks are compared between runs and shards, where 10 and 10.0 must be equal.
    maxScore = maxScore.setScale(2, RoundingMode.HALF_UP);
  }

  public static BigDecimal total(List<HandMark> marks) {
    return marks.stream().map(HandMark::maxScore).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  /** Letter case, spaces and punctuation do not count. */
  public boolean isCalled(String typed) {
    return Names.letters(typed).equals(Names.letters(name));
  }
}

package gavel.course.roster;

import gavel.base.Decimals;
import gavel.course.assignment.HandMark;
import java.math.BigDecimal;

/** The points that staff gave one student for a mark by hand. */
public record GivenMark(HandMark mark, BigDecimal points) {
  public String sentence() {
    return "the teacher gave %s of %s for %s"
        .formatted(Decimals.plain(points), Decimals.plain(mark.maxScore()), mark.name());
  }
}

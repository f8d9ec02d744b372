package gavel.judge.kind.style;

import gavel.base.Decimals;
import gavel.base.Place;
import gavel.base.store.Key;
import gavel.problem.Award;
import gavel.problem.Marking;
import gavel.problem.TestEntry;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One {@code style} entry.
 *
 * @param jars Checkstyle and its libraries
 * @param points its own, or else its group's
 */
record StyleEntry(
    String name,
    Place place,
    StyleRules rules,
    List<Path> jars,
    Marking marking,
    BigDecimal points,
    BigDecimal perFinding)
    implements TestEntry {
  @Override
  public List<Share> shares() {
    return Share.only(marking, name);
  }

  @Override
  public String kindName() {
    return "points for style";
  }

  @Override
  public List<Path> files() {
    return rules.originals();
  }

  @Override
  public Map<String, BigDecimal> keysIfWorth(BigDecimal other) {
    return points.signum() == 0
        ? Map.of()
        : Map.of("per-finding", perFinding.multiply(other).divide(points, MathContext.DECIMAL64));
  }

  /** A share, so that it holds when the group scales the entry's points. */
  Optional<Award> awardFor(int findings) {
    BigDecimal left =
        points.subtract(perFinding.multiply(BigDecimal.valueOf(findings))).max(BigDecimal.ZERO);
    return points.signum() == 0
        ? Optional.empty()
        : Optional.of(new Award(left.divide(points, MathContext.DECIMAL64), true));
  }

  Key key() {
    return Key.of(rules.key().hex(), Decimals.plain(points), Decimals.plain(perFinding));
  }
}

package gavel.problem.shape.guess;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The lines of an input, one at a time. Blank lines at its end do not count. */
final class LineSource {
  private static final WordLine BLANK = WordLine.of("");

  private final Iterator<WordLine> lines;
  private @Nullable WordLine ahead;
  private int blanksAhead;
  private int taken;

  LineSource(Iterator<WordLine> lines) {
    this.lines = lines;
  }

  boolean isUsedUp() {
    while (ahead == null && lines.hasNext()) {
      WordLine line = lines.next();
      if (line.width() == 0) {
        blanksAhead++;
      } else {
        ahead = line;
      }
    }
    return ahead == null;
  }

  /** Past the end, every line is blank. */
  WordLine peek() {
    return isUsedUp() || blanksAhead > 0 ? BLANK : requireNonNull(ahead);
  }

  WordLine take() {
    WordLine line = peek();
    if (blanksAhead > 0) {
      blanksAhead--;
    } else {
      ahead = null;
    }
    taken++;
    return line;
  }

  int taken() {
    return taken;
  }
}

package gavel.base;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggestions for mistyped names. */
public final class Nearest {
  private Nearest() {}

  /** The known name closest to {@code typed}, if any is close enough to have been meant. */
  public static Optional<String> to(String typed, Collection<String> known) {
    return known.stream()
        .filter(name -> distance(typed, name) <= Math.max(2, name.length() / 2))
        .min(
            Comparator.comparingInt((String name) -> distance(typed, name))
                .thenComparing(Comparator.naturalOrder()));
  }

  /** A clause to append to a message: the nearest name, else the first few that are known. */
  public static String hint(String typed, Collection<String> known) {
    if (known.isEmpty()) {
      return "";
    }
    List<String> shown = known.stream().limit(20).toList();
    String listed = String.join(", ", shown) + (shown.size() < known.size() ? ", ..." : "");
    return to(typed, known)
        .map(name -> "; did you mean '" + name + "'?")
        .orElse("; expected one of: " + listed);
  }

  private static int distance(String typed, String name) {
    String left = typed.toLowerCase(Locale.ROOT);
    String right = name.toLowerCase(Locale.ROOT);
    int edits = LevenshteinDistance.getDefaultInstance().apply(left, right);
    boolean abbreviated =
        Math.min(left.length(), right.length()) >= 3
            && (right.startsWith(left) || left.startsWith(right));
    return abbreviated ? Math.min(edits, 2) : edits;
  }
}

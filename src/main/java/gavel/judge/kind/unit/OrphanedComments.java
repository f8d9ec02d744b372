package gavel.judge.kind.unit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The comments around a hidden test describe it, so they must go when it does. */
final class OrphanedComments {
  private OrphanedComments() {}

  /** {@code cut} is the {@code original} with some members blanked, and so has the same lines. */
  static String removed(String original, String cut, boolean isPython) {
    List<String> before = original.lines().toList();
    List<String> lines = new ArrayList<>(cut.lines().toList());
    String marker = isPython ? "#" : "//";
    boolean changed = false;
    for (int i = 0; i < Math.min(lines.size(), before.size()); i++) {
      if (!lines.get(i).strip().equals(before.get(i).strip())) {
        changed = true;
        lines.set(
            i,
            lines
                .get(i)
                .replaceFirst("^(\\s*\\.\\.\\.)?\\s*(" + marker + ".*|/\\*.*\\*/\\s*)$", "$1"));
        blankCommentsAbove(i, lines, marker);
      }
    }
    return changed ? String.join("\n", lines).replaceAll("(?m) +$", "") + "\n" : cut;
  }

  private static void blankCommentsAbove(int member, List<String> lines, String marker) {
    int first = member;
    for (int line = member - 1; line >= 0; line--) {
      if (lines.get(line).strip().endsWith("*/")) {
        while (line > 0 && !lines.get(line).contains("/*")) {
          line--;
        }
      }
      String text = lines.get(line).strip();
      if (!text.isEmpty() && !text.startsWith(marker) && !text.startsWith("/*")) {
        break;
      }
      first = line;
    }
    Collections.fill(lines.subList(first, member), "");
  }
}

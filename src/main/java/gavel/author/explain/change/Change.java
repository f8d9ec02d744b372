package gavel.author.explain.change;

import gavel.author.explain.code.Code;
import java.util.Comparator;
import java.util.List;

/** A change at one place: {@code text} replaces what lies between two offsets of a file. */
public record Change(Code file, int from, int to, String text) {
  static final Comparator<Change> IN_ORDER =
      Comparator.comparing((Change change) -> change.file.name())
          .thenComparingInt(Change::from)
          .thenComparingInt(Change::to);

  /** Replaces the tokens from {@code first} up to {@code end}. */
  static Change of(Code file, int first, int end, String text) {
    return new Change(file, file.start(first), file.stop(end), text);
  }

  /** One change that does what several do. They are in order, and in one file. */
  static Change joining(List<Change> parts) {
    Change first = parts.get(0);
    int to = parts.get(parts.size() - 1).to;
    return new Change(first.file, first.from, to, applied(parts, first.from, to));
  }

  /** A part of a file after some changes, which are in order and all within it. */
  public static String applied(List<Change> changes, int from, int to) {
    String original = changes.get(0).file.text();
    StringBuilder text = new StringBuilder();
    int done = from;
    for (Change change : changes) {
      text.append(original, done, change.from).append(change.text);
      done = change.to;
    }
    return text.append(original, done, to).toString();
  }

  /** Whether it only adds statements, before or after one of the file's. */
  public boolean addsStatements() {
    return from == to && text.contains("\n");
  }

  boolean clashesWith(Change other) {
    return file.equals(other.file)
        && ((from < other.to && other.from < to) || (from == other.from && to == other.to));
  }

  /** If it empties its lines, the same change without the blank line that it would leave. */
  Change tidied() {
    String original = file.text();
    int lineStart = original.lastIndexOf('\n', from - 1) + 1;
    int lineEnd = original.indexOf('\n', to);
    return text.isEmpty()
            && lineStart > 0
            && lineEnd >= 0
            && (original.substring(lineStart, from) + original.substring(to, lineEnd)).isBlank()
        ? new Change(file, lineStart - 1, lineEnd, "")
        : this;
  }
}

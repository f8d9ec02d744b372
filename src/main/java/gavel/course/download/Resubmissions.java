package gavel.course.download;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Canvas adds -1, -2 or a UUID to a name that the student has uploaded before. */
public final class Resubmissions {
  private static final Pattern SUFFIX =
      Pattern.compile(
          "(?<=.)-(?:\\d{1,3}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=(?:\\.[^./-]+)+$)");

  private Resubmissions() {}

  /**
   * Restores the names that the student gave. If two files had one name, the second goes into a
   * folder of its own, as a-1.c/a.c, so that the upload is reported as ambiguous.
   */
  static List<DownloadEntry> withoutSuffixes(List<DownloadEntry> items) {
    Set<String> taken =
        items.stream().map(DownloadEntry::name).collect(Collectors.toCollection(HashSet::new));
    List<DownloadEntry> restored = new ArrayList<>();
    for (DownloadEntry item : items) {
      String original = SUFFIX.matcher(item.name()).replaceFirst("");
      if (original.equals(item.name()) || item.name().contains("/")) {
        restored.add(item);
      } else {
        restored.add(item.renamed(taken.add(original) ? original : item.name() + "/" + original));
      }
    }
    return restored;
  }

  /** Rewrites a message so that it says a-1.c, as the download does, and not a-1.c/a.c. */
  public static String withUploadedNames(String message) {
    return message.replaceAll("(([^/]+)-[\\p{XDigit}-]+(\\.[^/]+))/\\2\\3", "$1");
  }
}

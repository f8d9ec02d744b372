package gavel.course.download;

import gavel.source.handin.FileRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Canvas adds -1, -2 or a UUID to a name that the student has uploaded before. A folder into which
 * two downloads were unzipped holds both files, and the later one counts.
 */
final class Resubmissions {
  private static final Pattern SUFFIX =
      Pattern.compile(
          "(?<=.)-(?:\\d{1,3}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=(?:\\.[^./-]+)+$)");

  /** The uploads of each file, the latest last, by the name that the student gave. */
  private final Map<String, List<DownloadEntry>> uploads = new LinkedHashMap<>();

  /** A suffix is kept if it makes the name that one of the problems' {@code rules} asks for. */
  Resubmissions(Attempt attempt, List<FileRule> rules) {
    attempt.items.stream()
        .sorted(Comparator.comparingLong(attempt::serialOf))
        .forEach(
            item ->
                uploads
                    .computeIfAbsent(givenName(item.name(), rules), absent -> new ArrayList<>())
                    .add(item));
  }

  /** The last upload of each file, under the name that the student gave. */
  List<DownloadEntry> latest() {
    return uploads.entrySet().stream()
        .map(file -> file.getValue().get(file.getValue().size() - 1).renamed(file.getKey()))
        .toList();
  }

  /** The names that the download has for the uploads of a file, the latest last. */
  List<String> uploadsOf(String givenName) {
    return uploads.getOrDefault(givenName, List.of()).stream().map(DownloadEntry::name).toList();
  }

  private static String givenName(String name, List<FileRule> rules) {
    String stripped = SUFFIX.matcher(name).replaceFirst("");
    return name.contains("/")
            || rules.stream().anyMatch(rule -> rule.matches(name) && !rule.matches(stripped))
        ? name
        : stripped;
  }
}

package gavel.course.download;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * What Blackboard's receipts add to its file names: whose they are, and what a file was called
 * before Blackboard shortened that.
 */
final class Receipts {
  private static final int LONGEST = 1 << 16;
  private static final Pattern STUDENT =
      Pattern.compile("[^:\\n]*: *(.*) \\((.+)\\) *$", Pattern.MULTILINE);
  private static final Pattern RENAMED =
      Pattern.compile("^\\h+[^:\\n]+: (.+)\\n\\h+[^:\\n]+: (.+)$", Pattern.MULTILINE);

  private final Map<String, String> usernames = new HashMap<>();
  private final Map<String, String> fullNames = new HashMap<>();
  private final Map<String, String> originals = new HashMap<>();
  private final String assignment;

  Receipts(List<DownloadEntry> entries) {
    Set<String> owners = new HashSet<>();
    for (DownloadEntry entry : entries) {
      ParsedName parsed = Layout.BLACKBOARD.read(Download.composed(entry.name()), entry.isFolder());
      if (parsed.byPlatform()) {
        owners.add(parsed.name());
      }
      if (isReceipt(parsed, entry.name())) {
        read(parsed, entry.name(), entry.head(LONGEST).normalised().text());
      }
    }
    // Both the assignment's name and a username may hold underscores.
    assignment =
        usernames.entrySet().stream()
            .map(known -> Strings.CS.removeEnd(known.getKey(), known.getValue()))
            .min(Comparator.naturalOrder())
            .orElseGet(
                () ->
                    StringUtils.getCommonPrefix(owners.toArray(String[]::new))
                        .replaceFirst("[^_]*$", ""));
  }

  static boolean isReceipt(ParsedName parsed, String name) {
    return parsed.attempt().isPresent() && parsed.ownName().equals(Download.composed(name));
  }

  ParsedName refine(ParsedName parsed, String name) {
    return parsed.byPlatform()
        ? parsed.renamed(
            usernames.getOrDefault(
                parsed.name(), Strings.CS.removeStart(parsed.name(), assignment)),
            originals.getOrDefault(name, parsed.ownName()))
        : parsed;
  }

  /** "" if no receipt tells it. */
  String fullName(String username) {
    return fullNames.getOrDefault(username, "");
  }

  /** A student writes part of the receipt, so it is trusted only about its own attempt's files. */
  private void read(ParsedName parsed, String name, String text) {
    Matcher student = STUDENT.matcher(text);
    if (student.lookingAt() && parsed.name().endsWith("_" + student.group(2))) {
      usernames.put(parsed.name(), student.group(2));
      fullNames.put(student.group(2), student.group(1));
    }
    RENAMED
        .matcher(text)
        .results()
        .filter(
            file ->
                file.group(2).startsWith(FilenameUtils.removeExtension(name))
                    && file.group(1).matches("[^./\\\\\\x00][^/\\\\\\x00]*"))
        .forEach(file -> originals.put(file.group(2), file.group(1)));
  }
}

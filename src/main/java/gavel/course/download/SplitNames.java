package gavel.course.download;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Notices when names that are read as several students' look like one student's files or attempts.
 */
final class SplitNames {
  private static final Pattern VERSION =
      Pattern.compile(
          "(?i)[ _.-]*(\\(\\d+\\)|(?<![\\p{L}\\d])(attempt|try|v|ver|version|resubmission|resubmit|final|late|new|old|copy)[ _-]?\\d*(?![\\p{L}\\d])|\\d{4}[-_.]\\d\\d[-_.]\\d\\d([ _T-]+\\d\\d?([-_.:h]?\\d\\d){1,2})?)");
  private static final Pattern LAST_PART = Pattern.compile("(.+?)[ _-]+(\\p{L}[\\p{L}\\d]*)");

  private SplitNames() {}

  /** Returns some names that seem to belong to one student, if there are any. */
  static Optional<List<String>> find(Collection<Upload> uploads) {
    List<String> names = uploads.stream().map(Upload::name).sorted().toList();
    List<MatchResult> files =
        uploads.stream()
            .filter(upload -> upload.attempts().get(0).isNamedAfterStudent())
            .map(Upload::name)
            .sorted()
            .map(LAST_PART::matcher)
            .filter(Matcher::matches)
            .map(Matcher::toMatchResult)
            .toList();
    // In kim_Main, kim_Helper and lee_Main the last part repeats, so it must name a file and not a
    // student.
    boolean namesFiles =
        files.stream().map(file -> file.group(2)).distinct().count() < files.size();
    return shared(names, name -> VERSION.matcher(name).replaceAll(""))
        .or(
            () ->
                namesFiles
                    ? shared(files.stream().map(MatchResult::group).toList(), SplitNames::stem)
                    : Optional.empty());
  }

  private static String stem(String name) {
    Matcher parts = LAST_PART.matcher(name);
    return parts.matches() ? parts.group(1) : name;
  }

  private static Optional<List<String>> shared(List<String> names, UnaryOperator<String> owner) {
    return names.stream()
        .collect(Collectors.groupingBy(owner, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .filter(group -> group.size() > 1)
        .findFirst();
  }
}

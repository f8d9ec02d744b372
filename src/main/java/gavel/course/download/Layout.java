package gavel.course.download;

import gavel.base.Moment;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** How the names at the top of a download say whose work they are. */
public enum Layout {
  /** Each file or folder is one student, named after it. */
  PLAIN("plain"),
  /** {@code NAME[_LATE]_USERID_FILEID_ORIGINAL}, or an anonymous form of it. */
  CANVAS("Canvas"),
  /** {@code Full Name_ID_assignsubmission_file}, as a folder or as the start of a file's name. */
  MOODLE("Moodle"),
  /** {@code ASSIGNMENT_USERNAME_attempt_TIME_ORIGINAL}, and a receipt for each attempt. */
  BLACKBOARD("Blackboard"),
  /** {@code USERID-FOLDERID - Full Name - TIME}, as a folder or as the start of a file's name. */
  BRIGHTSPACE("Brightspace"),
  /** A clone for each student, named {@code [CLASSROOM-]ASSIGNMENT-USERNAME}. */
  CLASSROOM("GitHub Classroom or Classroom 50"),
  /** A folder for each attempt, with a {@link ServerName}. */
  SERVER("gavel server");

  private static final String CANVAS_FILE =
      "_(?:(?<serial>\\d{1,18})_(?<file>.+)|(?<typed>(?:text|link)\\.html))";
  private static final Pattern CANVAS_NAMED =
      Pattern.compile(
          "(?<name>[^\\sA-Z.]*?)(?<late>_LATE|_late)?_(?<id>\\d+)" + CANVAS_FILE, Pattern.DOTALL);
  private static final Pattern CANVAS_ANONYMOUS =
      Pattern.compile(
          "(?<late>LATE_|late_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)" + CANVAS_FILE, Pattern.DOTALL);

  /** The team of those who are in no group has no number. */
  private static final Pattern MOODLE_NAME =
      Pattern.compile(
          "(?<name>.*?)(?:_(?<id>\\d+))?_assignsubmission_[a-z0-9]+(?:_(?<file>.*))?",
          Pattern.DOTALL);

  /** The word for "attempt" follows the course's language. */
  private static final Pattern BLACKBOARD_NAME =
      Pattern.compile(
          "(?<name>.+?_.+?)_[\\p{L} ]+_(?<day>\\d{4}-\\d\\d-\\d\\d)-(?<time>\\d\\d-\\d\\d-\\d\\d)(?:_(?<file>.+)|\\.txt)?",
          Pattern.DOTALL);

  private static final Pattern BRIGHTSPACE_NAME =
      Pattern.compile(
          "(?<id>\\d+)-\\d+ - (?<name>.+?)(?: ?- |_)(?<day>(?:\\p{L}+\\.? \\d\\d?,?|\\d\\d?\\.? (?:de )?\\p{L}+\\.?,?(?: de)?) \\d{4}|\\d{4}-\\d\\d-\\d\\d),?"
              + " (?<hour>\\d\\d?)[:_.h]?(?<minute>\\d\\d)(?<half>\\h?[AaPp]\\.?\\h?[Mm]\\.?)?(?: ?\\(\\d+\\))?(?:(?: - |_)(?<file>.+))?",
          Pattern.DOTALL);

  /** Brightspace lists a download's content in this file. */
  private static final String INDEX = "index.html";

  private final String title;

  Layout(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** The platform whose pattern fits more than half of the names, or else PLAIN. */
  static Layout of(Set<String> files, Set<String> folders) {
    for (Layout platform : List.of(SERVER, MOODLE, BLACKBOARD, BRIGHTSPACE, CANVAS)) {
      List<ParsedName> parsedNames =
          Stream.concat(
                  files.stream().flatMap(name -> platform.parse(name, false).stream()),
                  folders.stream().flatMap(name -> platform.parse(name, true).stream()))
              .toList();
      long ids = parsedNames.stream().map(ParsedName::id).distinct().count();
      long names = parsedNames.stream().map(ParsedName::name).distinct().count();
      long all = files.stream().filter(name -> !platform.isOwnFile(name)).count() + folders.size();
      // In names such as kim_2026_1_a.c and lee_2026_1_a.c, the number is not a student's.
      if (parsedNames.size() * 2L > all
          && (platform == BLACKBOARD || platform == SERVER || ids * 2 > names)) {
        return platform;
      }
    }
    return PLAIN;
  }

  /** Whether a file at the top of a download is the platform's, and no student's. */
  boolean isOwnFile(String name) {
    return (this == BRIGHTSPACE && name.equals(INDEX))
        || (this == SERVER && ServerName.isASheet(name));
  }

  /** A name that the platform would not have made is read as a plain one. */
  ParsedName read(String name, boolean folder) {
    return parse(name, folder)
        .orElseGet(
            () ->
                folder
                    ? ParsedName.plain(name, "")
                    : ParsedName.plain(
                        FilenameUtils.removeExtension(name.replace('\0', '?')), name));
  }

  private Optional<ParsedName> parse(String name, boolean folder) {
    return switch (this) {
      case PLAIN, CLASSROOM -> Optional.empty();
      case SERVER -> ServerName.parse(name).filter(any -> folder);
      case CANVAS ->
          matching(CANVAS_ANONYMOUS, name)
              .or(() -> matching(CANVAS_NAMED, name))
              .filter(parts -> !folder)
              .map(Layout::canvas);
      case MOODLE -> matching(MOODLE_NAME, name).map(parts -> moodle(parts, folder));
      case BLACKBOARD ->
          matching(BLACKBOARD_NAME, name).flatMap(parts -> blackboard(parts, folder));
      case BRIGHTSPACE ->
          matching(BRIGHTSPACE_NAME, name).flatMap(parts -> brightspace(parts, folder));
    };
  }

  private static ParsedName canvas(Matcher parts) {
    return new ParsedName(
        parts.group("name"),
        parts.group("id"),
        parts.group("late") != null,
        Objects.requireNonNullElse(parts.group("file"), parts.group("typed")),
        Optional.empty(),
        Long.parseLong(Objects.toString(parts.group("serial"), "0")),
        true,
        Optional.empty());
  }

  private static ParsedName moodle(Matcher parts, boolean folder) {
    return named(parts, Objects.toString(parts.group("id"), ""), Optional.empty(), folder);
  }

  private static Optional<ParsedName> blackboard(Matcher parts, boolean folder) {
    return Moment.parse(parts.group("day") + " " + parts.group("time").replace('-', ':'))
        .map(time -> named(parts, "", Optional.of(time.last()), folder));
  }

  private static Optional<ParsedName> brightspace(Matcher parts, boolean folder) {
    String half = Objects.toString(parts.group("half"), "").replaceFirst("^\\h*", " ");
    String clock = parts.group("hour") + ":" + parts.group("minute") + half;
    return PlatformTime.parse(parts.group("day") + " " + clock)
        .map(time -> named(parts, parts.group("id"), Optional.of(time), folder));
  }

  private static ParsedName named(
      Matcher parts, String id, Optional<LocalDateTime> time, boolean folder) {
    String file = Objects.toString(parts.group("file"), "");
    String ownName = file.isEmpty() && !folder ? parts.group() : file;
    return new ParsedName(parts.group("name"), id, false, ownName, time, 0, true, Optional.empty());
  }

  private static Optional<Matcher> matching(Pattern pattern, String name) {
    return Optional.of(pattern.matcher(name)).filter(Matcher::matches);
  }
}

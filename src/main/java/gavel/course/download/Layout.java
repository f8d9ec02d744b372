package gavel.course.download;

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
  PLAIN,
  /** {@code NAME[_LATE]_USERID_FILEID_ORIGINAL}, or an anonymous form of it. */
  CANVAS,
  /** {@code Full Name_ID_assignsubmission_file}, as a folder or as the start of a file's name. */
  MOODLE;

  private static final String CANVAS_FILE = "_(?:\\d+_(?<file>.+)|(?<typed>(?:text|link)\\.html))";
  private static final Pattern CANVAS_NAMED =
      Pattern.compile(
          "(?<name>[^\\sA-Z.]*?)(?<late>_LATE|_late)?_(?<id>\\d+)" + CANVAS_FILE, Pattern.DOTALL);
  private static final Pattern CANVAS_ANONYMOUS =
      Pattern.compile(
          "(?<late>LATE_|late_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)" + CANVAS_FILE, Pattern.DOTALL);
  private static final Pattern MOODLE_NAME =
      Pattern.compile(
          "(?<name>.*?)_(?<id>\\d+)_assignsubmission_[a-z0-9]+(?:_(?<file>.*))?", Pattern.DOTALL);

  /**
   * What one name says.
   *
   * @param id the platform's number for the student, or ""
   * @param ownName what the student called the file; "" for a folder that holds their files
   */
  record Claim(String name, String id, boolean late, String ownName) {}

  /** The platform that explains most of the names; a few strays do not spoil it. */
  static Layout of(Set<String> files, Set<String> folders) {
    for (Layout platform : List.of(MOODLE, CANVAS)) {
      List<Claim> claims =
          Stream.concat(
                  files.stream().flatMap(name -> platform.parse(name, false).stream()),
                  folders.stream().flatMap(name -> platform.parse(name, true).stream()))
              .toList();
      long ids = claims.stream().map(Claim::id).distinct().count();
      long names = claims.stream().map(Claim::name).distinct().count();
      // In names such as kim_2026_1_a.c and lee_2026_1_a.c, the number is not a student's.
      if (claims.size() * 2 > files.size() + folders.size() && ids * 2 > names) {
        return platform;
      }
    }
    return PLAIN;
  }

  /** A name that the platform would not have made is read as a plain one. */
  Claim read(String name, boolean folder) {
    return parse(name, folder)
        .orElseGet(
            () ->
                folder
                    ? new Claim(name, "", false, "")
                    : new Claim(
                        FilenameUtils.removeExtension(name.replace('\0', '?')), "", false, name));
  }

  private Optional<Claim> parse(String name, boolean folder) {
    return switch (this) {
      case PLAIN -> Optional.empty();
      case CANVAS -> folder ? Optional.empty() : canvas(name);
      case MOODLE -> moodle(name, folder);
    };
  }

  private static Optional<Claim> canvas(String name) {
    return Stream.of(CANVAS_ANONYMOUS.matcher(name), CANVAS_NAMED.matcher(name))
        .filter(Matcher::matches)
        .findFirst()
        .map(
            parts ->
                new Claim(
                    parts.group("name"),
                    parts.group("id"),
                    parts.group("late") != null,
                    Objects.requireNonNullElse(parts.group("file"), parts.group("typed"))));
  }

  private static Optional<Claim> moodle(String name, boolean folder) {
    Matcher parts = MOODLE_NAME.matcher(name);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String file = Objects.requireNonNullElse(parts.group("file"), "");
    return Optional.of(
        new Claim(
            parts.group("name"),
            parts.group("id"),
            false,
            file.isEmpty() && !folder ? name : file));
  }
}

package gavel.course.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The columns that gavel itself names. An assignment's marks by hand add theirs after these. */
public final class Columns {
  /** In the sheet of adjustments. */
  public static final List<String> DECISIONS = List.of("score", "add", "due", "group", "comment");

  private Columns() {}

  public static List<String> ofTheGradebook(List<String> problems) {
    List<String> header =
        new ArrayList<>(List.of("student", "id", "name", "score", "max_score", "status", "late"));
    for (String problem : problems) {
      if (problems.size() > 1) {
        header.addAll(List.of(problem + " score", problem + " verdict"));
      } else {
        header.add("verdict");
      }
    }
    header.addAll(
        List.of(
            "note", "look", "test_score", "handed_in", "days_late", "group", "comment", "same_as"));
    return List.copyOf(header);
  }

  /** Whether a column of this name would be mistaken for one of gavel's own. */
  public static boolean isTaken(String name, List<String> problems) {
    return Heading.of(name).isPresent()
        || Stream.concat(DECISIONS.stream(), ofTheGradebook(problems).stream())
            .map(Names::letters)
            .anyMatch(Names.letters(name)::equals);
  }
}

package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Decimals;
import gavel.course.assignment.Assignment;
import gavel.course.download.Download;
import gavel.course.download.Downloads;
import gavel.course.download.GitHistory;
import gavel.course.download.Layout;
import gavel.course.roster.Enrolment;
import gavel.course.roster.ImportSheet;
import gavel.course.roster.Roster;
import gavel.course.roster.Term;
import gavel.report.Words;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code batch} that say who is in the class, and where their scores go. */
final class ClassOptions {
  @Option(
      names = "--roster",
      paramLabel = "CSV",
      description = "The class list, so that those who handed in nothing get a row.")
  private @Nullable Path roster;

  @Option(
      names = "--adjust",
      paramLabel = "CSV",
      description =
          "Your decisions: a sheet with student, and any of score, add, due, group and comment.")
  private @Nullable Path adjustments;

  @Option(
      names = "--gradebook",
      paramLabel = "PLATFORM",
      description = "Also write a sheet to import: canvas, moodle, blackboard or brightspace.")
  private ImportSheet.@Nullable Platform platform;

  @Option(
      names = "--column",
      paramLabel = "HEADING",
      description = "The column of that file which takes the score.")
  private @Nullable String column;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description =
          "How file names say whose they are: plain, canvas, moodle, blackboard, brightspace or classroom (default: told from the names).")
  private @Nullable Layout layout;

  @Option(
      names = "--as-of",
      paramLabel = "due",
      description = "Grade the work as it was at the due date: a clone's last commit in time.")
  private @Nullable String asOf;

  /** The sheets that are read. */
  List<Path> sheets() {
    return Stream.concat(Stream.ofNullable(roster), Stream.ofNullable(adjustments)).toList();
  }

  boolean adjusts() {
    return adjustments != null;
  }

  Downloads open(List<Path> submissions, List<Path> notWork) {
    if (column != null && platform == null) {
      throw new BadInputException("--column needs --gradebook");
    }
    // One download may lie inside another, as a folder late/ does.
    List<Path> others = Stream.of(notWork, sheets(), submissions).flatMap(List::stream).toList();
    Set<String> githubNames = roster == null ? Set.of() : Roster.githubNames(roster);
    return Downloads.open(
        submissions, path -> Download.open(path, Optional.ofNullable(layout), others, githubNames));
  }

  Enrolment enrolment(Downloads downloads) {
    return new Enrolment(
        downloads, Optional.ofNullable(roster).map(file -> Roster.read(file, downloads)));
  }

  Term term(Assignment assignment, Enrolment enrolment, GitHistory history, int jobs) {
    if (asOf != null && !asOf.equals("due")) {
      throw new BadInputException("--as-of takes only the word due, not '" + asOf + "'");
    }
    if (asOf != null && assignment.dueDate().isEmpty()) {
      throw new BadInputException("--as-of due needs an assignment that has a 'due'");
    }
    return new Term(
        enrolment, assignment, Optional.ofNullable(adjustments), asOf != null, history, jobs);
  }

  /** Says what had to be told from the names. */
  void announce(Download download, Console console) {
    if (layout == null) {
      download.misgiving().ifPresent(console::notice);
    }
    if (download.layout() != Layout.PLAIN && layout == null) {
      console.notice(
          "reading a "
              + download.layout().title()
              + " download of "
              + Words.count(download.uploads().size(), "student"));
    }
  }

  Optional<ImportSheet> importSheet(
      Assignment assignment, Enrolment enrolment, Term term, Console console) {
    if (platform == null) {
      return Optional.empty();
    }
    BigDecimal maxScore = assignment.maxScore();
    ImportSheet sheet =
        ImportSheet.plan(
            platform, enrolment, Optional.ofNullable(column), assignment.name(), maxScore);
    String file = platform.fileName();
    sheet.lines().stream()
        .map(ImportSheet.Line::outOf)
        .filter(outOf -> outOf.compareTo(maxScore) != 0)
        .findFirst()
        .ifPresent(
            outOf ->
                console.notice(
                    file
                        + " scales scores from "
                        + Decimals.plain(maxScore)
                        + " to the platform's "
                        + Decimals.plain(outOf)
                        + " points"
                        + (adjusts() ? ", with the points of --adjust in them" : "")));
    int leftOut = term.seats().size() - sheet.lines().size();
    if (leftOut > 0) {
      console.notice(
          file
              + " leaves out "
              + Words.count(leftOut, "student")
              + " whose id on the platform is unknown");
    }
    return Optional.of(sheet);
  }
}

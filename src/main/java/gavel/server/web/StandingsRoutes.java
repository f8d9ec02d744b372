package gavel.server.web;

import gavel.base.Decimals;
import gavel.course.assignment.Contest;
import gavel.server.contest.EventFeed;
import gavel.server.contest.Scoreboard;
import gavel.server.course.Edition;
import gavel.server.marks.Refusal;
import java.util.Objects;

/** A contest's standings, for teams, for a projector and for programs. */
public final class StandingsRoutes {
  private final Scoreboards scoreboards = new Scoreboards();

  /** {@code table} is HTML. */
  public record Page(StudentView view, Scoreboard board, String table, String version) {}

  void show(Visit visit) {
    show(visit, "contest/standings", visit.caller().isStaff());
  }

  void projector(Visit visit) {
    show(visit, "contest/projector", false);
  }

  private void show(Visit visit, String template, boolean thawed) {
    Scoreboards.Shown shown = shown(visit, thawed);
    visit.page(
        template,
        new Page(visit.view(visit.edition()), shown.board, shown.html(), shown.version()));
  }

  /** For an open page, which says what it has. */
  void table(Visit visit) {
    Scoreboards.Shown shown =
        shown(visit, visit.caller().isStaff() && visit.http().queryParam("public") == null);
    visit
        .http()
        .header("ETag", '"' + shown.version() + '"')
        .contentType("text/html; charset=utf-8");
    if (shown.version().equals(visit.http().queryParam("version"))) {
      visit.http().status(204);
    } else if (Objects.toString(visit.http().header("Accept-Encoding"), "").contains("gzip")) {
      visit.http().disableCompression().header("Content-Encoding", "gzip").result(shown.gzipped());
    } else {
      visit.http().result(shown.html());
    }
  }

  void json(Visit visit) {
    Scoreboard board = shown(visit, visit.caller().isStaff()).board;
    visit.json(
        json -> {
          json.writeArrayFieldStart("rows");
          for (Scoreboard.Row row : board.rows()) {
            json.writeStartObject();
            json.writeStringField("user", row.team().name());
            json.writeNumberField("rank", row.rank());
            json.writeNumberField("solved", row.solved());
            json.writeNumberField("penalty", row.penalty());
            json.writeFieldName("score");
            json.writeNumber(Decimals.plain(row.score()));
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  /** The form has the number of steps to show, so that sending it twice does no harm. */
  void reveal(Visit visit) {
    Edition edition = visit.edition();
    Contest contest = visit.contest(edition);
    if (visit.now().isBefore(contest.end())) {
      throw new Refusal(409, "the contest has not ended yet");
    }
    long steps = Visit.number(visit.word("steps").orElse(""));
    if (steps < 0) {
      throw new Refusal(422, "'steps' needs a whole number");
    }
    if (visit.store().course().revealed(edition.id(), contest.end()) == 0 && steps > 0) {
      visit.record(edition.id(), "", "began to reveal the standings");
    }
    visit
        .store()
        .course()
        .setRevealed(edition.id(), contest.end(), (int) Math.min(steps, Scoreboard.ALL));
    visit.goTo("staff", "assignments", edition.id(), "projector");
  }

  static void feed(Visit visit) {
    Edition edition = visit.edition();
    visit.contest(edition);
    visit
        .http()
        .contentType("application/x-ndjson")
        .result(EventFeed.of(visit.standings(edition), visit.site().languages(), visit.now()));
  }

  private Scoreboards.Shown shown(Visit visit, boolean thawed) {
    Edition edition = visit.edition();
    Contest contest = visit.contest(edition);
    return scoreboards.of(
        visit,
        edition,
        thawed ? Scoreboard.ALL : visit.store().course().revealed(edition.id(), contest.end()));
  }
}

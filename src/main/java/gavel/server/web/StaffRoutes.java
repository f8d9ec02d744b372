package gavel.server.web;

import gavel.course.roster.ClassList;
import gavel.course.roster.Identity;
import gavel.report.classroom.ClassPage;
import gavel.server.contest.Scoreboard;
import gavel.server.course.Course;
import gavel.server.course.Edition;
import gavel.server.marks.ClassResults;
import gavel.server.marks.Refusal;
import gavel.server.marks.Regrading;
import gavel.server.marks.Standing;
import gavel.server.store.Attempt;
import gavel.server.store.History;
import gavel.server.store.People;
import gavel.server.store.Regrades;
import gavel.server.store.Renames;
import gavel.server.store.Requests;
import gavel.server.store.Store;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What staff do for the whole course, or a whole class. */
public final class StaffRoutes {
  /** What needs staff's attention. {@code notice} is "" unless they have just done something. */
  public record Desk(
      Course course,
      List<Attempt> judgeErrors,
      List<Identity> setAside,
      List<Requests.Request> requests,
      long waiting,
      Optional<Instant> waitingSince,
      List<String> staff,
      List<History.Change> changes,
      String notice) {}

  /** The class report. It is out of date once its {@code stamp} changes. */
  public record Report(
      Edition edition,
      ClassPage classPage,
      boolean released,
      long waiting,
      long outdated,
      List<String> faults,
      String stamp) {}

  /** {@code changes} is empty until the regrade is finished. */
  public record RegradePage(
      Edition edition,
      Optional<Regrades.Regrade> regrade,
      List<Regrading.Change> changes,
      List<String> standings) {}

  /** An assignment's record of changes. */
  public record Changes(Edition edition, List<History.Change> changes) {}

  private StaffRoutes() {}

  static void desk(Visit visit) {
    desk(visit, "");
  }

  private static void desk(Visit visit, String notice) {
    Store store = visit.store();
    visit.page(
        "staff/desk",
        new Desk(
            visit.course(),
            store.attempts().withJudgeErrors(),
            store.enrolled().setAside(),
            store.requests().open(),
            store.jobs().count(false) + store.jobs().count(true),
            store.jobs().oldest(),
            store.people().staff(),
            store.history().of(""),
            notice));
  }

  static void retry(Visit visit) {
    visit.store().attempts().retryJudgeErrorsAtOnce();
    visit.site().queue().sweep();
    visit.goTo("staff");
  }

  /**
   * Views the site as a student, gives them a new link or work that was set aside, or revokes their
   * access.
   */
  static void student(Visit visit) {
    ClassList roster = visit.course().roster();
    String student =
        roster.find(visit.word("student").orElseThrow(() -> new Refusal(422, "name a student")));
    People people = visit.store().people();
    switch (visit.word("action").orElse("")) {
      case "link" -> {
        String link =
            Site.signInLink(visit.site().url().get(), people.issue(student, People.Kind.LINK));
        visit.record("", student, "made a link to sign in");
        desk(visit, "Send " + student + " this link, which works once: " + link);
      }
      case "join" -> {
        String earlier = visit.word("earlier").orElse("");
        visit.store().database().atomically(() -> join(visit, earlier, student));
        desk(
            visit,
            "The work of " + earlier + " now counts for " + student + ", who may need a new link.");
      }
      case "revoke" -> {
        people.revoke(student);
        visit.record("", student, "revoked all links, tokens and sessions");
        desk(visit, "The links, tokens and sessions of " + student + " no longer work.");
      }
      default -> {
        Gate.viewAs(visit.http(), Optional.of(student));
        visit.goTo();
      }
    }
  }

  private static void join(Visit visit, String earlier, String student) {
    visit.store().people().claim(student);
    if (visit.store().enrolled().setAside().stream().noneMatch(one -> one.user().equals(earlier))) {
      throw new Refusal(409, "no work of '" + earlier + "' is set aside");
    }
    new Renames(visit.store().database()).join(earlier, student);
    // Class reports and standings are renewed by a change in their own assignment's record.
    Stream.concat(Stream.of(""), visit.course().assignments().keySet().stream())
        .forEach(
            assignment -> visit.record(assignment, student, "gave them the work of " + earlier));
  }

  static void report(Visit visit) {
    Edition edition = visit.edition();
    String stamp = visit.store().history().stamp(edition.id());
    List<Standing> standings = visit.standings(edition).all(false);
    visit.page(
        "staff/report",
        new Report(
            edition,
            new ClassPage(new ClassResults(visit.site().details(), edition, standings).soFar()),
            visit.store().course().isReleased(edition.id()),
            standings.stream().filter(Standing::isWaiting).count(),
            standings.stream().filter(Standing::isOutdated).count(),
            visit.course().faults(),
            stamp));
  }

  static void stamp(Visit visit) {
    visit.json(
        json ->
            json.writeStringField("stamp", visit.store().history().stamp(visit.edition().id())));
  }

  static void release(Visit visit) {
    String assignment = visit.edition().id();
    boolean released = visit.word("released").equals(Optional.of("true"));
    visit
        .store()
        .database()
        .atomically(
            () -> {
              visit.store().course().setReleased(assignment, released);
              visit.record(
                  assignment,
                  "",
                  released ? "released the marks" : "took back the release of the marks");
            });
    visit.goTo("staff", "assignments", assignment, "report");
  }

  static void history(Visit visit) {
    Edition edition = visit.edition();
    visit.page("staff/history", new Changes(edition, visit.store().history().of(edition.id())));
  }

  static void regradePage(Visit visit) {
    Edition edition = visit.edition();
    Optional<Regrades.Regrade> regrade = visit.store().regrades().of(edition.id());
    visit.page(
        "staff/regrade",
        new RegradePage(
            edition,
            regrade,
            regrade
                .filter(one -> one.left() == 0)
                .map(any -> regrading(visit).changes())
                .orElse(List.of()),
            regrade
                .filter(one -> one.left() == 0 && edition.assignment().contest().isPresent())
                .map(any -> Scoreboard.changesByTheRegrade(visit.standings(edition)))
                .orElse(List.of())));
  }

  static void regrade(Visit visit) {
    Regrading regrading = regrading(visit);
    String action = visit.word("action").orElse("");
    switch (action) {
      case "apply" -> regrading.apply(Visit.number(visit.word("regrade").orElse("")));
      case "discard" -> regrading.discard();
      default -> {
        regrading.begin(visit.word("student").map(visit.course().roster()::find));
        visit.site().queue().sweep();
      }
    }
    visit.goTo(
        "staff",
        "assignments",
        visit.edition().id(),
        action.equals("apply") ? "report" : "regrade");
  }

  private static Regrading regrading(Visit visit) {
    return new Regrading(visit.standings(visit.edition()), visit.caller().name(), visit.now());
  }
}

package gavel.server.web;

import gavel.base.Resources;
import gavel.course.assignment.AssignmentJson;
import gavel.course.assignment.Feedback;
import gavel.course.assignment.StoredResult;
import gavel.server.course.Edition;
import gavel.server.marks.Refusal;
import gavel.server.store.Attempt;
import gavel.server.store.Jobs;
import gavel.server.store.Store;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** The routes that programs use. */
final class Api {
  private Api() {}

  static void health(Visit visit) {
    visit.store().jobs().oldest();
    visit.http().result("ok\n");
  }

  static void description(Visit visit) {
    visit.json(Resources.bytes(Api.class, "openapi.json"));
  }

  static void receipt(Visit visit, long id) {
    visit.http().status(202).header("Location", Frame.path("api", "submissions", id));
    visit.json(json -> json.writeNumberField("id", id));
  }

  static void submission(Visit visit) {
    Attempt attempt = visit.attempt();
    Edition edition = visit.edition(attempt.assignment());
    Optional<Jobs.Job> job = visit.store().jobs().of(Jobs.Kind.GRADE, attempt.id());
    // A further try would tell a student of a judge error that is withheld.
    Attempt.State state =
        attempt.hasJudgeError() && !visit.caller().isStaff() ? Attempt.State.DONE : attempt.state();
    visit.json(
        json -> {
          json.writeNumberField("id", attempt.id());
          json.writeStringField("user", attempt.student());
          json.writeStringField("received", attempt.received().toString());
          json.writeStringField("state", state.label());
          if (state != Attempt.State.DONE) {
            json.writeNumberField("testsDone", job.map(Jobs.Job::done).orElse(0));
            json.writeNumberField("tests", job.map(Jobs.Job::tests).orElse(0));
          } else {
            AssignmentJson.writeFields(
                visit.caller().isStaff()
                    ? visit.site().details().of(edition, attempt)
                    : visit.view(edition).feedback(attempt).result(),
                json);
          }
        });
  }

  /** For `submit`, whose reports conceal hidden tests for staff too. */
  static void feedback(Visit visit) throws IOException {
    Attempt attempt = visit.attempt();
    Edition edition = visit.edition(attempt.assignment());
    if (attempt.results().isEmpty() && attempt.state() != Attempt.State.DONE) {
      throw new Refusal(409, "the hand-in is not graded yet");
    }
    visit.json(
        StoredResult.send(
            visit.caller().isStaff()
                ? new Feedback(visit.site().details().of(edition, attempt))
                : visit.view(edition).feedback(attempt)));
  }

  static void metrics(Visit visit) {
    Store store = visit.store();
    Runtime jvm = Runtime.getRuntime();
    long waited =
        store
            .jobs()
            .oldest()
            .map(since -> Duration.between(since, visit.now()).toSeconds())
            .orElse(0L);
    visit
        .http()
        .contentType("text/plain; version=0.0.4; charset=utf-8")
        .result(
            metric(
                    "attempts_total",
                    "counter",
                    "Hand-ins that got a receipt.",
                    store.attempts().count())
                + metric(
                    "jobs_queued",
                    "gauge",
                    "Jobs that wait for a worker.",
                    store.jobs().count(false))
                + metric(
                    "jobs_running",
                    "gauge",
                    "Jobs that a worker has begun.",
                    store.jobs().count(true))
                + metric(
                    "longest_wait_seconds",
                    "gauge",
                    "The age of the oldest hand-in with no result.",
                    waited)
                + metric(
                    "judge_errors",
                    "gauge",
                    "Hand-ins that have a judge error.",
                    store.attempts().withJudgeErrors().size())
                + metric(
                    "course_faults",
                    "gauge",
                    "Files of the course that are broken.",
                    visit.course().faults().size())
                + metric(
                    "heap_bytes",
                    "gauge",
                    "The server's heap in use.",
                    jvm.totalMemory() - jvm.freeMemory()));
  }

  private static String metric(String name, String type, String help, long value) {
    return "# HELP gavel_"
        + name
        + " "
        + help
        + "\n# TYPE gavel_"
        + name
        + " "
        + type
        + "\ngavel_"
        + name
        + " "
        + value
        + "\n";
  }
}

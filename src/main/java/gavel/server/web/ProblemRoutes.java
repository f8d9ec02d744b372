package gavel.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.SafeText;
import gavel.course.assignment.Task;
import gavel.judge.kind.PreparedTest;
import gavel.problem.Problem;
import gavel.report.ProblemText;
import gavel.server.course.Edition;
import gavel.server.marks.Refusal;
import gavel.server.store.Drafts;
import gavel.server.store.Jobs;
import gavel.server.work.OwnInputRun;
import gavel.source.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A problem's statement, and the editor below it. */
public final class ProblemRoutes {
  private static final int LONGEST_INPUT = 256 << 10;

  /** A test that is shown with the statement. */
  public record Sample(String name, String input, String answer) {}

  /** {@code statement} is HTML. */
  public record Page(
      StudentView view,
      Problem problem,
      String statement,
      List<Sample> samples,
      List<String> limits,
      List<Language> languages,
      Drafts.Draft draft,
      boolean takesOwnInput) {}

  private ProblemRoutes() {}

  static void show(Visit visit) {
    Edition edition = visit.edition();
    Task task = visit.task(edition);
    Problem problem = task.problem();
    List<Language> languages =
        visit.site().languages().only(problem.languages()).stream()
            .filter(language -> !language.isVariant() && visit.site().isInstalled().test(language))
            .toList();
    String usualName =
        languages.stream()
            .findFirst()
            .map(
                language ->
                    (language.buildsClasses() ? "Main." : "main.") + language.extensions().get(0))
            .orElse("");
    String name = visit.caller().name();
    visit.page(
        "problem",
        new Page(
            visit.view(edition),
            problem,
            new Statement(problem)
                .html(Frame.path("assignments", edition.id(), "problems", task.id(), "pictures")),
            samples(edition, task),
            ProblemText.limitsOf(problem, languages),
            languages,
            visit
                .store()
                .drafts()
                .get(name, edition.id(), task.id())
                .orElse(new Drafts.Draft(name, edition.id(), task.id(), usualName, "")),
            OwnInputRun.suits(problem)));
  }

  private static List<Sample> samples(Edition edition, Task task) {
    try {
      return edition.problem(task).inputTests().samples().stream()
          .map(ProblemRoutes::sample)
          .toList();
    } catch (JudgeException referenceFails) {
      // Staff are shown that fault, and the statement can be read without its samples.
      return List.of();
    }
  }

  private static Sample sample(PreparedTest test) {
    return new Sample(
        test.name(),
        SafeText.escape(ProblemText.head(test.input())),
        SafeText.escape(ProblemText.head(test.answer())));
  }

  static void picture(Visit visit) throws IOException {
    Problem problem = visit.task(visit.edition()).problem();
    Path file =
        new Statement(problem)
            .picture(Visit.number(visit.http().pathParam("number")))
            .orElseThrow(() -> Refusal.notFound("picture"));
    // An SVG can have styles of its own, and must run no script even when it is opened by itself.
    visit
        .http()
        .header(
            "Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox");
    visit
        .http()
        .contentType(Statement.typeOf(file).orElseThrow())
        .result(Files.newInputStream(file));
  }

  static void saveDraft(Visit visit) {
    visit.store().drafts().put(draft(visit));
    visit.http().status(204);
  }

  static Drafts.Draft draft(Visit visit) {
    Edition edition = visit.edition();
    return new Drafts.Draft(
        visit.caller().name(),
        edition.id(),
        visit.task(edition).id(),
        visit.word("name").orElse(""),
        visit.text("source", Uploads.LONGEST_SOURCE));
  }

  /** A lane of its own keeps the run from waiting for the student's hand-ins. */
  static void run(Visit visit) {
    if (!OwnInputRun.suits(visit.task(visit.edition()).problem())) {
      throw new Refusal(422, "this problem's programs cannot be run on an input alone");
    }
    Uploads.typed(visit);
    Drafts.Draft draft = draft(visit);
    String input = visit.text("input", LONGEST_INPUT);
    String lane = "run/" + draft.person();
    long id =
        visit
            .store()
            .database()
            .atomically(
                () -> {
                  visit.store().people().claim(draft.person());
                  long added = visit.store().drafts().addRun(draft, input);
                  visit.store().jobs().add(lane, Jobs.Kind.RUN, added, visit.now());
                  return added;
                });
    visit.site().queue().advance(lane);
    visit.http().status(202);
    visit.json(json -> json.writeNumberField("id", id));
  }

  /** An object with no "output" means that the run is not over. */
  static void outcome(Visit visit) {
    Optional<String> outcome =
        visit
            .store()
            .drafts()
            .run(Visit.number(visit.http().pathParam("id")))
            .filter(run -> run.program().person().equals(visit.caller().name()))
            .orElseThrow(() -> Refusal.notFound("run"))
            .outcome();
    visit.json(outcome.orElse("{}").getBytes(UTF_8));
  }
}

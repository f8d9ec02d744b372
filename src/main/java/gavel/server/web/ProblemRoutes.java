package gavel.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.SafeText;
import gavel.base.store.Folders;
import gavel.course.assignment.Task;
import gavel.judge.kind.PreparedTest;
import gavel.problem.Problem;
import gavel.problem.Verdict;
import gavel.problem.statement.Statement;
import gavel.report.ProblemText;
import gavel.report.Words;
import gavel.server.course.Edition;
import gavel.server.marks.Refusal;
import gavel.server.store.Drafts;
import gavel.server.store.Jobs;
import gavel.server.store.RunOrder;
import gavel.server.store.RunOutcome;
import gavel.server.work.RunJob;
import gavel.source.Language;
import io.javalin.http.ContentType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A problem's statement, and the editor below it. */
public final class ProblemRoutes {
  private static final int LONGEST_INPUT = 256 << 10;
  private static final int MOST_SHOWN = 64 << 10;

  /** A test that is shown with the statement. */
  public record Sample(String name, String input, String answer) {}

  /** All that is printed of a problem. */
  public record Sheet(
      String title, Statement.Page statement, List<Sample> samples, List<String> limits) {}

  /** A problem with its editor. */
  public record Page(
      StudentView view,
      Problem problem,
      Sheet sheet,
      List<Language> languages,
      Drafts.Draft draft,
      boolean takesOwnInput) {}

  /** All the problems of an assignment. */
  public record Booklet(String name, List<Sheet> sheets) {}

  private ProblemRoutes() {}

  static void show(Visit visit) {
    Edition edition = visit.edition();
    Task task = visit.task(edition);
    Problem problem = task.problem();
    List<Language> languages = languages(visit, problem);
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
            sheet(visit, edition, task),
            languages,
            visit
                .store()
                .drafts()
                .get(name, edition.id(), task.id())
                .orElse(new Drafts.Draft(name, edition.id(), task.id(), usualName, "")),
            RunJob.suits(problem)));
  }

  static void booklet(Visit visit) {
    Edition edition = visit.edition();
    visit.page(
        "staff/booklet",
        new Booklet(
            edition.assignment().name(),
            edition.assignment().tasks().stream()
                .map(task -> sheet(visit, edition, task))
                .toList()));
  }

  private static List<Language> languages(Visit visit, Problem problem) {
    return visit.site().languages().only(problem.languages()).stream()
        .filter(language -> !language.isVariant() && visit.site().isInstalled().test(language))
        .toList();
  }

  private static Sheet sheet(Visit visit, Edition edition, Task task) {
    return new Sheet(
        edition.assignment().titleOf(task),
        statement(edition, task),
        samples(edition, task),
        ProblemText.limitsOf(
            edition.problem(task).withKnownLimits(), languages(visit, task.problem())));
  }

  private static Statement.Page statement(Edition edition, Task task) {
    return new Statement(task.problem())
        .page(
            number ->
                Frame.path("assignments", edition.id(), "problems", task.id(), "files", number));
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

  static void file(Visit visit) throws IOException {
    Edition edition = visit.edition();
    List<Path> files = statement(edition, visit.task(edition)).files();
    long number = Visit.number(visit.http().pathParam("number"));
    if (number < 0 || number >= files.size()) {
      throw Refusal.notFound("file");
    }
    Path file = files.get((int) number);
    String type = Objects.toString(ContentType.mimeTypeByExtension(Folders.extension(file)), "");
    if (type.startsWith("image/")) {
      // An SVG can have styles of its own, and must run no script even when it is opened by itself.
      visit
          .http()
          .header(
              "Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox");
    }
    if (type.startsWith("image/") || type.equals("application/pdf")) {
      visit.http().contentType(type).result(Files.newInputStream(file));
    } else {
      visit.download(Folders.name(file), "application/octet-stream", out -> Files.copy(file, out));
    }
  }

  /**
   * The form may name the {@code version} that it started from, so that an old tab cannot overwrite
   * a newer draft.
   */
  static void saveDraft(Visit visit) {
    Drafts.Draft draft = draft(visit);
    Drafts drafts = visit.store().drafts();
    visit
        .store()
        .database()
        .atomically(
            () -> {
              visit.store().people().claim(draft.person());
              Optional<String> stored =
                  drafts
                      .get(draft.person(), draft.assignment(), draft.problem())
                      .map(Drafts.Draft::version)
                      .filter(version -> !version.equals(draft.version()));
              if (stored.isPresent()
                  && visit.word("version").isPresent()
                  && !stored.equals(visit.word("version"))) {
                throw new Refusal(409, "another draft has been saved meanwhile");
              }
              drafts.put(draft);
            });
    visit.http().status(204).header("ETag", '"' + draft.version() + '"');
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
    if (!RunJob.suits(visit.task(visit.edition()).problem())) {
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
                  long added =
                      visit
                          .store()
                          .runs()
                          .addOwn(new RunOrder.ForAProblem(draft, input), visit.now());
                  visit.store().jobs().add(lane, Jobs.Kind.RUN, added, visit.now());
                  return added;
                });
    visit.site().queue().advance(lane);
    visit.http().status(202);
    visit.json(json -> json.writeNumberField("id", id));
  }

  /** An object with no "output" means that the run is not over. */
  static void outcome(Visit visit) {
    Optional<RunOutcome> outcome =
        visit
            .store()
            .runs()
            .find(Visit.number(visit.http().pathParam("id")))
            .filter(run -> run.person().equals(Optional.of(visit.caller().name())))
            .orElseThrow(() -> Refusal.notFound("run"))
            .outcome();
    visit.json(
        json -> {
          if (outcome.isPresent()) {
            json.writeStringField(
                "output",
                shown(
                    outcome.get() instanceof RunOutcome.Ran ran
                        ? new String(ran.output(), UTF_8)
                        : ""));
            json.writeStringField(
                "remarks",
                remarks(outcome.get())
                    .filter(text -> !text.isBlank())
                    .map(text -> shown(text.stripTrailing()))
                    .collect(Collectors.joining("\n")));
          }
        });
  }

  private static Stream<String> remarks(RunOutcome outcome) {
    if (outcome instanceof RunOutcome.Ran ran) {
      return Stream.concat(Stream.of(new String(ran.errors(), UTF_8)), ran.remarks().stream());
    } else if (outcome instanceof RunOutcome.NotBuilt failure) {
      return Stream.concat(
          Stream.of(Verdict.CE.words(), failure.messages()),
          failure.hints().stream().map(hint -> "hint: " + hint));
    }
    return Stream.of("the grader failed, and that is not your program's fault; try again later");
  }

  private static String shown(String text) {
    return SafeText.escape(Words.clip(text, MOST_SHOWN));
  }
}

package gavel.engine;

import gavel.core.BadInputException;
import gavel.core.Parallel;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentReader;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.StudentWork;
import gavel.course.assignment.Task;
import gavel.course.assignment.TaskResult;
import gavel.format.Catalog;
import gavel.format.files.ReadingContext;
import gavel.judge.GradeOptions;
import gavel.judge.GradeResult;
import gavel.judge.Judge;
import gavel.language.Language;
import gavel.language.Languages;
import gavel.language.Source;
import gavel.language.handin.Handin;
import gavel.language.handin.ProgramFinder;
import gavel.prepare.PreparedProblem;
import gavel.problem.Problem;
import gavel.program.Build;
import gavel.program.Limits;
import gavel.sandbox.Sandbox;
import gavel.store.Folders;
import gavel.workbench.Settings;
import gavel.workbench.Workbench;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One command's use of gavel: finds problems, prepares them and grades. Closing it leaves no
 * process and no file.
 */
public final class Engine implements AutoCloseable {
  private final Workbench workbench;
  private final Consumer<String> notices;

  /**
   * Starts nothing until it is used. {@code notices} hears warnings, and of whatever had to be
   * guessed.
   */
  public Engine(Settings settings, Consumer<String> notices) {
    this.workbench = new Workbench(settings);
    this.notices = notices;
  }

  /**
   * Lets another core load what nearly every command needs, while the caller reads its arguments.
   */
  public static void loadAhead() {
    Parallel.daemon(
            () -> {
              Languages.bundled();
              Catalog.bundledFolder();
            })
        .start();
  }

  public Workbench workbench() {
    return workbench;
  }

  /** Looks for paths, and for problems/, from {@code base}. */
  public Catalog catalog(Path base) {
    return new Catalog(base, reading(true));
  }

  /** By what a user typed as PROBLEM. */
  public Problem problem(String typed) {
    return catalog(Path.of("")).find(typed);
  }

  /** As {@link #problem}, where its tests need no answers. */
  public Problem inputsOf(String typed) {
    return new Catalog(Path.of(""), reading(false)).find(typed);
  }

  /** With a solution of the user's in place of its reference. */
  public PreparedProblem prepare(Problem problem, Path standIn) {
    if (problem.isInteractive()) {
      throw new BadInputException(
          problem.id() + " is interactive, so two solutions cannot be compared");
    }
    return PreparedProblem.prepare(
        problem,
        Optional.of(ProgramFinder.at(standIn, problem.wantedOfItsOwn(workbench.languages()))),
        workbench,
        notices);
  }

  /** A program that belongs to no problem. */
  public Source program(Path location) {
    return ProgramFinder.at(location, Problem.none(Limits.TOOL).wanted(workbench.languages()));
  }

  public Assignment assignment(Path file) {
    return AssignmentReader.read(file, reading(true));
  }

  public PreparedProblem prepare(Problem problem) {
    return PreparedProblem.prepare(problem, workbench, notices);
  }

  /** What a file or a folder that the user named holds for a problem. */
  public Handin handin(Problem problem, Path location) {
    Assignment alone = Assignment.of(problem);
    Handin handin =
        Files.isDirectory(location)
            ? StudentWork.at(location, alone, workbench.languages())
                .find(problem, alone.tasks().get(0).files())
            : StudentWork.startingIn(location, problem, workbench.languages());
    if (handin instanceof Handin.Found found) {
      workbench
          .languages()
          .chosen()
          .filter(chosen -> !chosen.equals(found.source().language()))
          .ifPresent(
              chosen ->
                  notices.accept(
                      found.path()
                          + " is taken as "
                          + found.source().language().name()
                          + ": it cannot be "
                          + chosen.name()
                          + " here"));
    }
    return handin;
  }

  /**
   * Grades a file or a folder on one problem. Programs that could each be meant are a compile
   * error.
   *
   * @throws BadInputException if it holds no program that can be handed in
   */
  public TaskResult.Graded grade(PreparedProblem problem, Path location, GradeOptions options) {
    Handin handin = handin(problem.problem(), location);
    noticeIfUncontained();
    if (handin instanceof Handin.Unusable tie && tie.tiedIn().isPresent()) {
      Source none =
          Source.of(
              Folders.name(location.toAbsolutePath().normalize()), tie.tiedIn().get(), List.of());
      GradeResult result = new Judge(problem).reject(none, Build.Failed.of(tie.reason()), options);
      return new TaskResult.Graded(
          result.maxScore(), new Handin.Found(none.name(), location, none, List.of()), result);
    }
    Handin.Found found = handin.require(location);
    GradeResult result =
        new Judge(problem)
            .grade(
                options.has(GradeOptions.Flag.DEBUG) ? debugging(found.source()) : found.source(),
                options);
    return new TaskResult.Graded(result.maxScore(), found, result);
  }

  /** Grades one student's folder on every problem of an assignment. */
  public AssignmentResult check(Assignment assignment, Path folder, GradeOptions options) {
    requireContainment();
    // One problem's answers must be out of reach while another's submission runs.
    assignment
        .tasks()
        .forEach(task -> task.problem().origin().secrets().forEach(workbench.sandbox()::hide));
    workbench.sandbox().hide(folder.toAbsolutePath());
    StudentWork work = StudentWork.at(folder, assignment, workbench.languages());
    List<TaskResult> results = new ArrayList<>();
    for (Task task : assignment.tasks()) {
      try (PreparedProblem prepared = prepare(task.problem())) {
        results.add(
            task.result(
                () -> work.find(task.problem(), task.files()),
                source -> new Judge(prepared).grade(source, options),
                workbench.sandbox().name()));
      }
    }
    return new AssignmentResult(assignment.name(), results, assignment.visibility());
  }

  /** Also says what --debug does for its language. */
  public Source debugging(Source source) {
    Language language = source.language();
    if (language.forDebugging().sanitizes()) {
      notices.accept(
          "with --debug the program gets three times its limits, as sanitizers are slow and large");
    } else if (!language.isJava() && language.debug().isEmpty()) {
      notices.accept("--debug has nothing to turn on for " + language.name());
    }
    return source.forDebugging();
  }

  /** For commands that run the user's own code: says so if only limits are enforced. */
  public void noticeIfUncontained() {
    whenUncontained(
        obstacle ->
            notices.accept(
                obstacle
                    .map(why -> "programs are not contained, so only limits are enforced: " + why)
                    .orElse(
                        "this machine offers no containment, so only limits are enforced; see 'gavel doctor'")));
  }

  /** For commands that run other people's code. */
  public void requireContainment() {
    whenUncontained(
        obstacle -> {
          throw new BadInputException(
              obstacle
                      .map(why -> "submissions cannot be contained: " + why + "\nmend that,")
                      .orElse(
                          "this machine offers no containment, so submissions could read and change your files\n"
                              + "use a container or WSL as docs/security.md describes,")
                  + " or accept the risk with --sandbox none");
        });
  }

  private void whenUncontained(Consumer<Optional<String>> listener) {
    if (!workbench.settings().sandbox().equals(Sandbox.NONE)) {
      workbench.sandbox().whenUncontained(listener);
    }
  }

  private ReadingContext reading(boolean needsAnswers) {
    return new ReadingContext(
        workbench.languages(), workbench::isInstalled, workbench.scratch(), needsAnswers);
  }

  @Override
  public void close() {
    workbench.close();
  }
}

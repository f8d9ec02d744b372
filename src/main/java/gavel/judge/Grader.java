package gavel.judge;

import gavel.base.BadInputException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.SafeText;
import gavel.base.store.FileTrees;
import gavel.base.store.Folders;
import gavel.judge.kind.TestKind;
import gavel.judge.kind.compiles.CompilesKind;
import gavel.judge.kind.style.StyleKind;
import gavel.judge.kind.unit.UnitKind;
import gavel.judge.result.SubmissionResult;
import gavel.judge.tools.ToolOutputs;
import gavel.judge.tools.Toolbox;
import gavel.problem.Problem;
import gavel.problem.format.Catalog;
import gavel.problem.format.files.ReadingContext;
import gavel.problem.format.project.Projects;
import gavel.run.Build;
import gavel.run.machine.Machine;
import gavel.run.machine.Settings;
import gavel.run.sandbox.Sandbox;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Source;
import gavel.source.UserFlags;
import gavel.source.handin.FileRule;
import gavel.source.handin.Handin;
import gavel.source.handin.ProgramFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Finds problems, prepares them and grades submissions. One grader serves a whole process, from any
 * number of threads, which share its limit on the programs that run at once. Closing it leaves no
 * process and no file. docs/java-api.md names the methods that stay the same between releases.
 */
public final class Grader implements AutoCloseable {
  /** The kinds of test besides those with an input, which every problem can have. */
  static final List<TestKind> KINDS = List.of(new UnitKind(), new CompilesKind(), new StyleKind());

  private final Machine machine;
  private final Projects projects;
  private final List<TestKind> kinds;
  private final Consumer<String> notices;
  private final Lazy<JobQueue> queue = new Lazy<>(this::openQueue);

  /**
   * Starts nothing until it is used. {@code notices} hears warnings, and what had to be guessed.
   */
  public Grader(Settings settings, Consumer<String> notices) {
    this(new Machine(settings), KINDS, notices);
  }

  Grader(Machine machine, List<TestKind> kinds, Consumer<String> notices) {
    this.machine = machine;
    this.kinds = kinds;
    projects = new Projects(machine.cache(), machine.settings().environment());
    this.notices = notices;
  }

  /** With the command line's defaults. Warnings go to the logger named "gavel". */
  public static Grader open() {
    return open(Settings.defaults(System.getenv()));
  }

  public static Grader open(Settings settings) {
    return new Grader(settings, Grader::log);
  }

  /** Where warnings go when there is no terminal. */
  public static void log(String notice) {
    System.getLogger("gavel").log(System.Logger.Level.WARNING, SafeText.escape(notice));
  }

  /** For a front end, which hands its parts to those that need them. */
  public Machine machine() {
    return machine;
  }

  /** Reads build files, and knows the libraries that they have named so far. */
  public Projects projects() {
    return projects;
  }

  public Languages languages() {
    return machine.toolchains().languages();
  }

  /** Looks for paths, and for problems/, from {@code base}. */
  public Catalog catalog(Path base) {
    return catalog(base, true);
  }

  /** By what a user typed as PROBLEM. */
  public Problem problem(String typed) {
    return catalog(Path.of("")).find(typed);
  }

  /** As {@link #problem}, where its tests need no answers. */
  public Problem inputsOf(String typed) {
    return catalog(Path.of(""), false).find(typed);
  }

  /** A program that belongs to no problem. */
  public Source program(Path location) {
    return ProgramFinder.at(location, Problem.none(Limits.TOOL).wanted(languages()));
  }

  /**
   * Loads a problem by its id, an alias or its path.
   *
   * @throws BadInputException if there is no such problem, or it has faults
   */
  public PreparedProblem prepare(String problem) {
    return prepare(problem(problem));
  }

  public PreparedProblem prepare(Problem problem) {
    return prepare(problem, Optional.empty());
  }

  /**
   * With a solution of the user's in place of its reference. In C or C++ that gets their flags too,
   * as it often includes the same headers.
   */
  public PreparedProblem prepare(Problem problem, Path standIn, UserFlags flags) {
    if (problem.isInteractive()) {
      throw new BadInputException(
          problem.id() + " is interactive, so two solutions cannot be compared");
    }
    Source source = ProgramFinder.at(standIn, problem.wantedOfItsOwn(languages()));
    return prepare(
        problem, Optional.of(source.language().hasHeaders() ? source.with(flags) : source));
  }

  private PreparedProblem prepare(Problem problem, Optional<Source> standIn) {
    problem.warnings().forEach(warning -> notices.accept("warning: " + warning));
    problem.origin().secrets().forEach(this::hide);
    Toolbox tools =
        new Toolbox(
            machine.toolchains(),
            machine.cores(),
            new ToolOutputs(machine.cache(), machine.scratch()));
    return new PreparedProblem(
        problem, standIn, kinds, tools, machine.toolchains(), machine.sandbox(), notices);
  }

  /** Keeps a file or a folder from every program, even if it lies among the system's libraries. */
  public void hide(Path secret) {
    machine.sandbox().hide(secret);
  }

  /**
   * Queues a submission, and returns at once. The result shows nothing of a hidden test's content.
   *
   * @throws BadInputException if this machine cannot contain programs, unless the settings accept
   *     that
   */
  public Job submit(PreparedProblem problem, Submission submission) {
    return queue
        .get()
        .add(
            problem,
            GradeOptions.DEFAULT.forTheStudent(false),
            options -> grade(problem, submission, options).concealed());
  }

  private JobQueue openQueue() {
    requireContainment();
    return new JobQueue(machine.cores().jobs());
  }

  private SubmissionResult grade(
      PreparedProblem prepared, Submission submission, GradeOptions options) {
    return prepared.grade(
        () -> find(prepared.problem(), submission),
        prepared.problem().scoring().maxScore(),
        program -> prepared.grade(program, options));
  }

  /** Files in memory go by the same rule as a student's folder, so they are made one meanwhile. */
  private Handin find(Problem problem, Submission submission) {
    Path folder = machine.scratch().newFolder("submission");
    try {
      submission.writeTo(folder);
      return findIn(folder, problem);
    } finally {
      FileTrees.delete(folder);
    }
  }

  private Handin findIn(Path folder, Problem problem) {
    return StudentWork.at(folder, List.of(problem), languages())
        .find(problem, FileRule.namedAfter(problem.names(), true));
  }

  /** What a file or a folder that the user named holds for a problem. */
  public Handin handin(Problem problem, Path location) {
    Handin handin =
        Files.isDirectory(location)
            ? findIn(location, problem)
            : StudentWork.startingIn(location, problem, languages());
    if (handin instanceof Handin.Found found) {
      Language used = found.source().language();
      languages()
          .chosen()
          .filter(chosen -> !chosen.equals(used))
          .ifPresent(
              chosen ->
                  notices.accept(
                      found.path()
                          + " is taken as "
                          + used.name()
                          + ": it cannot be "
                          + chosen.name()
                          + " here"));
    }
    return handin;
  }

  /**
   * Grades a file or a folder that the user named, on the caller's thread. Several programs that
   * could each be meant are a compile error.
   *
   * @throws BadInputException if it holds no program that can be handed in
   */
  public SubmissionResult.Graded grade(
      PreparedProblem prepared, Path location, GradeOptions options) {
    return grade(prepared, location, handin(prepared.problem(), location), options, UserFlags.NONE);
  }

  /**
   * The same for a {@link #handin} that was found there, with flags of the user's for the compiler.
   */
  public SubmissionResult.Graded grade(
      PreparedProblem prepared,
      Path location,
      Handin handin,
      GradeOptions options,
      UserFlags flags) {
    Problem problem = prepared.problem();
    noticeIfUncontained();
    if (handin instanceof Handin.Unusable tie && tie.tiedIn().isPresent()) {
      String name = Folders.name(location.toAbsolutePath().normalize());
      return new SubmissionResult.Graded(
          problem.scoring().maxScore(),
          Optional.empty(),
          new Judge(prepared, machine.sandbox())
              .reject(name, tie.tiedIn().get(), Build.Failed.of(tie.reason()), options));
    }
    Handin.Found found = handin.require(location);
    Source source = asAsked(found.source(), options.has(GradeOptions.Flag.DEBUG), flags);
    return prepared.graded(
        problem.scoring().maxScore(), found, prepared.grade(problem.asSubmission(source), options));
  }

  /** The source as --debug and --flag have it built. Also says what they do for its language. */
  public Source asAsked(Source source, boolean debugs, UserFlags flags) {
    Source built = debugs ? debugging(source) : source;
    if (source.language().isInterpreted() && !flags.all().isEmpty()) {
      notices.accept("--flag is ignored, as " + source.language().name() + " is not compiled");
      return built;
    }
    return built.with(flags);
  }

  private Source debugging(Source source) {
    Language language = source.language();
    if (language.forDebugging().sanitizes()) {
      notices.accept(
          "with --debug the program gets three times its limits, as sanitizers are slow and large");
    } else if (language.debug().isEmpty()) {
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
    requireContainment("or accept the risk with --sandbox none");
  }

  /** {@code otherwise} ends the message, with what else the user can do. */
  public void requireContainment(String otherwise) {
    whenUncontained(
        obstacle -> {
          throw new BadInputException(
              obstacle
                      .map(why -> "submissions cannot be contained: " + why + "\nmend that,")
                      .orElse(
                          "this machine offers no containment, so submissions could read and change your files\n"
                              + "use a container or WSL as docs/security.md describes,")
                  + " "
                  + otherwise);
        });
  }

  private void whenUncontained(Consumer<Optional<String>> listener) {
    if (!machine.settings().sandbox().equals(Sandbox.NONE)) {
      machine.sandbox().whenUncontained(listener);
    }
  }

  private Catalog catalog(Path base, boolean needsAnswers) {
    return new Catalog(
        base,
        new ReadingContext(
            languages(), machine.toolchains()::isInstalled, machine.scratch(), needsAnswers),
        projects,
        kinds);
  }

  /** Cancels the jobs that are not done. */
  @Override
  public void close() {
    queue.ifMade().ifPresent(JobQueue::close);
    machine.close();
  }
}

package gavel.judge;

import gavel.base.Cancellation;
import gavel.base.Diagnostics;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ReferenceFault;
import gavel.judge.kind.TestKind;
import gavel.judge.kind.TestMaker;
import gavel.judge.kind.io.DerivedTime;
import gavel.judge.kind.io.InputTests;
import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.judge.tools.CustomGraders;
import gavel.judge.tools.ExampleSources;
import gavel.judge.tools.Inputs;
import gavel.judge.tools.Reference;
import gavel.judge.tools.Toolbox;
import gavel.judge.tools.Validation;
import gavel.problem.Group;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.problem.Scoring;
import gavel.problem.TestEntry;
import gavel.problem.TestGroup;
import gavel.problem.Tool;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.Cores;
import gavel.run.Program;
import gavel.run.Samples;
import gavel.run.machine.Toolchains;
import gavel.run.sandbox.Sandbox;
import gavel.source.BuildInput;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.UnitTesting;
import gavel.source.handin.Handin;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A problem that is ready to grade. Nothing is built or run before it is needed, and nothing twice.
 * Safe to use from several threads. A failure of the problem's own programs is a {@link
 * JudgeException}.
 */
public final class PreparedProblem implements AutoCloseable {
  private final Problem problem;
  private final Toolchains toolchains;
  private final Sandbox sandbox;
  private final Toolbox tools;
  private final Consumer<String> notices;
  private final Reference reference;
  private final Validation validation;
  private final Inputs inputs;
  private final InputTests inputTests;
  private final ExampleSources examples;
  private final SmallInputs smallInputs;
  private final List<TestMaker> makers = new ArrayList<>();
  private final Lazy<Problem> resolved = new Lazy<>(this::discoverTests);
  private final Lazy<List<PreparedTest>> tests;
  private final Lazy<Duration> derivedTime;
  private int jobs;
  private boolean closed;

  /** {@code standIn} is a solution of the user's, which takes the place of the reference. */
  PreparedProblem(
      Problem problem,
      Optional<Source> standIn,
      List<TestKind> kinds,
      Toolbox tools,
      Toolchains toolchains,
      Sandbox sandbox,
      Consumer<String> notices) {
    this.problem = problem;
    this.toolchains = toolchains;
    this.sandbox = sandbox;
    this.notices = notices;
    this.tools = tools;
    reference = new Reference(problem, standIn, tools);
    validation = new Validation(problem, tools);
    inputs = new Inputs(problem, tools, validation, notices);
    inputTests = new InputTests(problem, tools, reference, inputs);
    examples = new ExampleSources(problem, toolchains);
    smallInputs = new SmallInputs(this);
    makers.add(inputTests);
    kinds.forEach(kind -> makers.add(kind.maker(problem, tools, reference)));
    tests = new Lazy<>(() -> TestMaker.tests(resolved(), makers, cores(), (group, entry) -> true));
    derivedTime =
        new Lazy<>(() -> new DerivedTime(problem, tools, examples, notices).measure(tests()));
  }

  /** Grades a program that has been found. A {@link JudgeException} becomes a JE result. */
  public GradeResult grade(BuildInput program, GradeOptions options) {
    return new Judge(this, sandbox).grade(program, options);
  }

  /** For a fault that came before any program was found. */
  public SubmissionResult judgeError(String reason, BigDecimal weight) {
    return new SubmissionResult.Graded(
        weight,
        Optional.empty(),
        new GradeResult(
            problem.id(),
            "",
            "",
            problem.limits().usual(),
            sandbox.name(),
            Verdict.JE,
            Optional.empty(),
            problem.scoring().maxScore(),
            Optional.empty(),
            Optional.of(reason),
            List.of(),
            false,
            List.of(),
            0,
            !problem.scoring().isBounded(),
            Map.of()));
  }

  /**
   * Searches for a submission's program, and has {@code grader} grade it if there is one. A fault
   * of the machine's leaves no score.
   *
   * @param weight the points that the problem is worth
   */
  public SubmissionResult grade(
      Supplier<Handin> search, BigDecimal weight, Function<BuildInput, GradeResult> grader) {
    try {
      Handin handin = search.get();
      return handin instanceof Handin.Found found
          ? graded(weight, found, grader.apply(problem.asSubmission(found.source())))
          : new SubmissionResult.Ungraded(
              problem.id(), problem.scoring().maxScore(), weight, (Handin.Unusable) handin);
    } catch (JudgeException e) {
      return judgeError(e.reason(), weight);
    }
  }

  SubmissionResult.Graded graded(BigDecimal weight, Handin.Found found, GradeResult result) {
    UnitTesting project = problem.provided(found.source().language()).requirements().unit();
    return new SubmissionResult.Graded(weight, Optional.of(found.comparedWith(project)), result);
  }

  /** Builds a submission, in its turn. */
  public Build build(BuildInput program, Cancellation job) {
    return cores().inTurn(problem.limits().usual(), () -> toolchains.build(program, job));
  }

  /** See {@link gavel.run.Builder#sample}. It builds and runs in one turn. */
  Samples sample(BuildInput program, Cancellation job, Consumer<Program> work) {
    return cores().inTurn(problem.limits().usual(), () -> toolchains.sample(program, job, work));
  }

  SmallInputs smallInputs() {
    return smallInputs;
  }

  /** Builds a program that must compile, and that the caller closes. */
  public Program buildTool(String role, BuildInput program) {
    return toolchains.buildTool(role, program);
  }

  public Cores cores() {
    return tools.cores();
  }

  /** As it was declared. */
  public Problem problem() {
    return problem;
  }

  /** Returns the problem with its discovered tests. */
  public Problem resolved() {
    return resolved.get();
  }

  /** The tests that the reference fails while they are discovered. */
  public List<ReferenceFault> referenceFaults() {
    return makers.stream().flatMap(maker -> maker.referenceFaults().stream()).toList();
  }

  /** As {@link TestMaker#findsASkeleton}, for any kind. */
  public boolean hasOnlyASkeleton() {
    return makers.stream().anyMatch(TestMaker::findsASkeleton);
  }

  /** The solutions that its author made wrong on purpose, for a student's own tests to catch. */
  public List<Map.Entry<Path, BuildInput>> faultyVersions() {
    return makers.stream().flatMap(maker -> maker.faultyVersions().entrySet().stream()).toList();
  }

  /** As {@link TestMaker#filesForStudents}, for every kind. */
  public Map<Path, Optional<Data>> testFilesForStudents() {
    Map<Path, Optional<Data>> files = new HashMap<>();
    makers.forEach(maker -> files.putAll(maker.filesForStudents()));
    return files;
  }

  public InputTests inputTests() {
    return inputTests;
  }

  public Reference reference() {
    return reference;
  }

  public Source source(Tool tool) {
    return tools.source(tool.path());
  }

  Scoring.Graders graders() {
    return new CustomGraders(tools);
  }

  public Inputs inputs() {
    return inputs;
  }

  public Validation validation() {
    return validation;
  }

  public ExampleSources examples() {
    return examples;
  }

  /** For a package that states no time limit, this first times its solutions. */
  public Limits limits(Language language) {
    Limits stated = withDerivedTime(problem.limits().of(language));
    return language.debugs() && language.sanitizes() ? stated.forDebugging() : stated;
  }

  /** For a language that has no limits of its own. */
  public Limits limits() {
    return withDerivedTime(problem.limits().usual());
  }

  /** With its time limit, if that has been derived. It runs nothing. */
  public Problem withKnownLimits() {
    return problem.withLimits(
        new ProblemLimits.Change(
            derivedTime.ifMade().filter(any -> problem.limits().needsDerivation()),
            Optional.empty(),
            Optional.empty(),
            Optional.empty()));
  }

  private Limits withDerivedTime(Limits limits) {
    return problem.limits().needsDerivation() ? limits.withTime(derivedTime.get()) : limits;
  }

  /** Every test, in order, with generated inputs made and missing answers filled in. */
  public List<PreparedTest> tests() {
    return tests.get();
  }

  /** One of {@link Problem#testNames}, without making the others. */
  public PreparedTest test(String name) {
    return TestMaker.tests(problem, makers, cores(), (group, entry) -> entry.names().contains(name))
        .stream()
        .filter(test -> test.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private Problem discoverTests() {
    // A package's own way of scoring could not be rebuilt from its groups.
    if (problem.entries(TestEntry.class).stream().allMatch(inputTests::takes)) {
      return problem;
    }
    Optional<ReferenceFault> fault = referenceFaults().stream().findFirst();
    if (fault.isPresent()) {
      throw fault.get().asFaultOf("the reference " + reference.source().name());
    }
    List<TestGroup> found =
        problem.groups().stream()
            .map(
                listed ->
                    new TestGroup(
                        listed.group(),
                        listed.tests().stream()
                            .map(
                                entry ->
                                    TestMaker.of(entry, makers).discover(entry, listed.group()))
                            .toList()))
            .toList();
    makers.forEach(maker -> maker.remarks().forEach(notices));
    check(found);
    return problem.withGroups(found);
  }

  /** Makes the checks of a descriptor that had to wait for its tests. */
  private void check(List<TestGroup> groups) {
    Diagnostics diagnostics = new Diagnostics();
    Set<String> names = new HashSet<>();
    for (TestGroup tests : groups) {
      Optional<Place> place =
          tests.tests().stream().flatMap(test -> test.listedByRunning().stream()).findFirst();
      place.ifPresent(
          known -> tests.checkPoints(known, tests.group().equals(Group.SOLE), diagnostics));
      tests.testNames().stream()
          .filter(name -> !names.add(name))
          .findFirst()
          .ifPresent(
              name ->
                  diagnostics.error(
                      place.orElse(Place.of(problem.origin().path())),
                      "two tests are named '" + name + "'"));
      if (place.isPresent() && problem.maxScore().signum() == 0) {
        diagnostics.error(place.get(), "no test is worth any points; give its group some");
      }
    }
    diagnostics.throwIfErrors();
    diagnostics.warnings().forEach(warning -> notices.accept("warning: " + warning));
  }

  /** Keeps it open for a job, which calls {@link #release} when it ends. */
  synchronized void retain() {
    if (closed) {
      throw new IllegalStateException(problem.id() + " is closed");
    }
    jobs++;
  }

  synchronized void release() {
    if (--jobs == 0 && closed) {
      endPrograms();
    }
  }

  private void endPrograms() {
    makers.forEach(TestMaker::close);
    tools.close();
  }

  /** Jobs that have been submitted go on, and the last of them ends the problem's programs. */
  @Override
  public synchronized void close() {
    closed = true;
    if (jobs == 0) {
      endPrograms();
    }
  }
}

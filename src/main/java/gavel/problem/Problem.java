package gavel.problem;

import gavel.base.BadInputException;
import gavel.base.Diagnostic;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.problem.shape.Shape;
import gavel.source.BuildInput;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Provided;
import gavel.source.Source;
import gavel.source.handin.Wanted;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A problem as it is declared, whichever format it came in.
 *
 * @param rules the rules for an input that is not one of the stored tests
 */
public record Problem(
    Info info,
    ProblemLimits limits,
    Code code,
    InputSpec inputSpec,
    Rules rules,
    List<TestGroup> groups,
    Scoring scoring) {
  /**
   * What describes a problem, and plays no part in grading.
   *
   * @param statement Markdown, or LaTeX in some packages
   * @param warnings faults in its files that did not stop it from loading
   */
  public record Info(
      String id,
      String name,
      List<String> aliases,
      Origin origin,
      Optional<Data> statement,
      List<Diagnostic> warnings) {
    public Info {
      aliases = List.copyOf(aliases);
      warnings = List.copyOf(warnings);
    }
  }

  /**
   * What a submission is built with, and the problem's own solutions.
   *
   * @param languages the ids of the allowed languages; if empty, all are allowed
   * @param provided what is built with a submission, by its language's id
   */
  public record Code(
      Set<String> languages,
      Map<String, Provided> provided,
      Optional<Path> reference,
      List<Example> examples) {
    public static final Code NONE = new Code(Set.of(), Map.of(), Optional.empty(), List.of());

    public Code {
      languages = Collections.unmodifiableSet(new TreeSet<>(languages));
      provided = Map.copyOf(provided);
      examples = List.copyOf(examples);
    }
  }

  /**
   * How inputs are made, and what is known of their form.
   *
   * @param skippedValidators the names of a package's input validators that gavel cannot run
   */
  public record InputSpec(
      Optional<Path> generator, Optional<Shape> shape, List<String> skippedValidators) {
    public static InputSpec unknown(List<String> skippedValidators) {
      return new InputSpec(Optional.empty(), Optional.empty(), List.copyOf(skippedValidators));
    }
  }

  public Problem {
    groups = List.copyOf(groups);
  }

  public String id() {
    return info.id;
  }

  public String name() {
    return info.name;
  }

  public List<String> aliases() {
    return info.aliases;
  }

  public Origin origin() {
    return info.origin;
  }

  public Optional<Data> statement() {
    return info.statement;
  }

  public List<Diagnostic> warnings() {
    return info.warnings;
  }

  public Set<String> languages() {
    return code.languages;
  }

  public Optional<Path> reference() {
    return code.reference;
  }

  public List<Example> examples() {
    return code.examples;
  }

  public Optional<Path> generator() {
    return inputSpec.generator;
  }

  public Optional<Shape> shape() {
    return inputSpec.shape;
  }

  /** The problem's id, and then its aliases. */
  public List<String> names() {
    return Stream.concat(Stream.of(id()), aliases().stream()).toList();
  }

  public Map<String, Provided> provided() {
    return code.provided;
  }

  public Provided provided(Language language) {
    return provided().getOrDefault(language.family(), Provided.NONE);
  }

  /** What to build for a submission that {@link #wanted} has found. */
  public BuildInput asSubmission(Source source) {
    return new BuildInput(source, provided(source.language()));
  }

  /** What to build for one of its own solutions, to which 'forbid' does not apply. */
  public BuildInput asOwnSolution(Source source) {
    return new BuildInput(source, provided(source.language()).withoutBans());
  }

  /** Which files the problem accepts as a submission. */
  public Wanted wanted(Languages known) {
    return new Wanted(
        known, known.only(languages()), this::provided, known.chosenAmong(languages()));
  }

  /** Which files it accepts as one of its own solutions, which may be in any language. */
  public Wanted wantedOfItsOwn(Languages known) {
    return new Wanted(known, known.all(), language -> provided(language).withoutBans());
  }

  public <T extends TestEntry> List<T> entries(Class<T> kind) {
    return groups.stream()
        .flatMap(group -> group.tests().stream())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  public boolean hasUnitTests() {
    return provided().values().stream().anyMatch(code -> code.requirements().unit().isUsed());
  }

  public boolean isInteractive() {
    return rules.interactor().isPresent();
  }

  /** The names of the tests, in the order in which they are judged. */
  public List<String> testNames() {
    return groups.stream().flatMap(group -> group.testNames().stream()).toList();
  }

  /** Its reference, generator, validators, checkers, interactor, grader and examples. */
  public List<Path> programs() {
    Stream<Path> tools =
        Stream.concat(rules.validators().stream(), rules.judges().stream()).map(Tool::path);
    return Stream.of(
            reference().stream(),
            generator().stream(),
            entries(TestEntry.Produced.class).stream()
                .map(test -> test.call().program())
                .distinct(),
            tools,
            scoring.graders().stream().map(Tool::path).distinct(),
            examples().stream().map(Example::path))
        .flatMap(kind -> kind)
        .toList();
  }

  /**
   * Full marks. Whatever can do without them asks {@link #scoring} instead.
   *
   * @throws BadInputException if its scores have no upper bound
   */
  public BigDecimal maxScore() {
    if (!scoring.isBounded()) {
      throw new BadInputException(
          Place.of(origin().path()),
          "has scores with no upper bound, and a mark needs a maximum; list it in an assignment, with the score that earns full marks as its 'full-score'");
    }
    return scoring.maxScore();
  }

  public Problem cappedAt(BigDecimal fullScore) {
    return new Problem(
        info, limits, code, inputSpec, rules, groups, new Scoring.Capped(fullScore, scoring));
  }

  public Problem from(Origin other) {
    Info moved = new Info(info.id, info.name, info.aliases, other, info.statement, info.warnings);
    return new Problem(moved, limits, code, inputSpec, rules, groups, scoring);
  }

  /** For a copy, whose warnings would name files that the user does not know. */
  public Problem withoutWarnings() {
    return new Problem(
        new Info(info.id, info.name, info.aliases, info.origin, info.statement, List.of()),
        limits,
        code,
        inputSpec,
        rules,
        groups,
        scoring);
  }

  /** With limits that the user chose, which hold for every language. */
  public Problem withLimits(ProblemLimits.Change chosen) {
    return new Problem(info, limits.choose(chosen), code, inputSpec, rules, groups, scoring);
  }

  /** Returns the problem with its discovered tests. */
  public Problem withGroups(List<TestGroup> found) {
    return new Problem(info, limits, code, inputSpec, rules, found, Scoring.of(found));
  }

  /** With a shape of the user's, in place of its own shape and its generator. */
  public Problem withShape(Shape other) {
    InputSpec shaped =
        new InputSpec(Optional.empty(), Optional.of(other), inputSpec.skippedValidators);
    return new Problem(info, limits, code, shaped, rules, groups, scoring);
  }

  /** Returns the problem with the checker of every test changed. */
  public Problem checkedBy(UnaryOperator<Checking> change) {
    UnaryOperator<Rules> changed = old -> old.checkedBy(change.apply(old.checking()));
    UnaryOperator<TestEntry> rechecked =
        test ->
            test instanceof TestEntry.OfInputs inputs
                ? inputs.under(changed.apply(inputs.rules()))
                : test;
    List<TestGroup> others =
        groups.stream()
            .map(
                tests ->
                    new TestGroup(tests.group(), tests.tests().stream().map(rechecked).toList()))
            .toList();
    return new Problem(info, limits, code, inputSpec, changed.apply(rules), others, scoring);
  }

  /** A problem with no tests, for programs that the user names without a problem. */
  public static Problem none(Limits limits) {
    Origin origin = new Origin(Origin.Format.NONE, Path.of(""), Path.of(""), false, Set.of());
    return plain(
        new Info("the problem", "", List.of(), origin, Optional.empty(), List.of()),
        limits,
        List.of());
  }

  /** A problem that has only tests and limits, and compares outputs by tokens. */
  public static Problem plain(Info info, Limits limits, List<TestGroup> groups) {
    return new Problem(
        info,
        ProblemLimits.of(limits),
        Code.NONE,
        InputSpec.unknown(List.of()),
        Rules.PLAIN,
        groups,
        Scoring.of(groups));
  }

  /** Whether two or more groups are worth points. */
  public boolean hasSubtasks() {
    return groups.stream().filter(tests -> tests.group().points().signum() > 0).count() > 1;
  }
}

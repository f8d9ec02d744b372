package gavel.problem;

import gavel.base.Diagnostic;
import gavel.base.Limits;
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
 * @param statement as text: Markdown, or LaTeX in some packages
 * @param languages the ids of those that may be handed in; none stands for all
 * @param provided what is built with a submission, by its language's id
 * @param rules for an input that is not one of the stored tests
 * @param warnings what its reader noticed but could get past
 */
public record Problem(
    String id,
    String name,
    List<String> aliases,
    Origin origin,
    Optional<Data> statement,
    ProblemLimits limits,
    Set<String> languages,
    Map<String, Provided> provided,
    Optional<Path> reference,
    Optional<Path> generator,
    Optional<Shape> shape,
    Rules rules,
    List<TestGroup> groups,
    Scoring scoring,
    List<Example> examples,
    List<Diagnostic> warnings) {
  public Problem {
    aliases = List.copyOf(aliases);
    languages = Collections.unmodifiableSet(new TreeSet<>(languages));
    provided = Map.copyOf(provided);
    groups = List.copyOf(groups);
    examples = List.copyOf(examples);
    warnings = List.copyOf(warnings);
  }

  /** Its id, and then its aliases. */
  public List<String> names() {
    return Stream.concat(Stream.of(id), aliases.stream()).toList();
  }

  public Provided provided(Language language) {
    return provided.getOrDefault(language.family(), Provided.NONE);
  }

  /** What to build for a submission that {@link #wanted} has found. */
  public BuildInput asSubmission(Source source) {
    return new BuildInput(source, provided(source.language()));
  }

  /** What to build for one of its own solutions, to which 'forbid' does not apply. */
  public BuildInput asOwnSolution(Source source) {
    return new BuildInput(source, provided(source.language()).withoutBans());
  }

  /** What it takes as a submission. */
  public Wanted wanted(Languages known) {
    return new Wanted(known, known.only(languages), this::provided, known.chosenAmong(languages));
  }

  /** What it takes as one of its own solutions, which may be in any language. */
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

  public boolean isInteractive() {
    return rules.interactor().isPresent();
  }

  /** In the order in which they are judged. */
  public List<String> testNames() {
    return groups.stream().flatMap(group -> group.testNames().stream()).toList();
  }

  /** Its reference, generator, validators, checkers, interactor and examples. */
  public List<Path> programs() {

    Stream<Path> tools =
        Stream.concat(rules.validators().stream(), rules.judges().stream()).map(Tool::path);
    return Stream.of(
            reference.stream(),
            generator.stream(),
            entries(TestEntry.Produced.class).stream()
                .map(test -> test.call().program())
                .distinct(),
            tools,
            examples.stream().map(Example::path))
        .flatMap(kind -> kind)
        .toList();
  }

  public BigDecimal maxScore() {
    return scoring.maxScore();
  }

  /** With limits that the user chose, which hold for every language. */
  public Problem withLimits(ProblemLimits.Change chosen) {
    return new Problem(
        id,
        name,
        aliases,
        origin,
        statement,
        limits.choose(chosen),
        languages,
        provided,
        reference,
        generator,
        shape,
        rules,
        groups,
        scoring,
        examples,
        warnings);
  }

  /** With the tests that running the reference has shown there to be. */
  public Problem withGroups(List<TestGroup> found) {
    return new Problem(
        id,
        name,
        aliases,
        origin,
        statement,
        limits,
        languages,
        provided,
        reference,
        generator,
        shape,
        rules,
        found,
        Scoring.of(found),
        examples,
        warnings);
  }

  /** With a shape of the user's, in place of its own shape and its generator. */
  public Problem withShape(Shape other) {
    return new Problem(
        id,
        name,
        aliases,
        origin,
        statement,
        limits,
        languages,
        provided,
        reference,
        Optional.empty(),
        Optional.of(other),
        rules,
        groups,
        scoring,
        examples,
        warnings);
  }

  /** With every comparison changed. */
  public Problem checkedBy(UnaryOperator<Checking> change) {
    UnaryOperator<Rules> changed = old -> old.checkedBy(change.apply(old.checking()));
    List<TestGroup> others =
        groups.stream()
            .map(
                group ->
                    new TestGroup(
                        group.group(),
                        group.tests().stream()
                            .map(
                                test ->
                                    test instanceof TestEntry.OfInputs inputs
                                        ? inputs.under(changed.apply(inputs.rules()))
                                        : test)
                            .toList()))
            .toList();
    return new Problem(
        id,
        name,
        aliases,
        origin,
        statement,
        limits,
        languages,
        provided,
        reference,
        generator,
        shape,
        changed.apply(rules),
        others,
        scoring,
        examples,
        warnings);
  }

  /** A problem with no tests, for programs that the user names on their own. */
  public static Problem none(Limits limits) {
    return new Problem(
        "the problem",
        "",
        List.of(),
        new Origin(Origin.Format.NONE, Path.of(""), false, Set.of()),
        Optional.empty(),
        ProblemLimits.of(limits),
        Set.of(),
        Map.of(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        new Rules(Checking.tokens(), Optional.empty(), List.of(), NamedFiles.NONE),
        List.of(),
        Scoring.of(List.of()),
        List.of(),
        List.of());
  }

  /** Whether two or more groups are worth points. */
  public boolean hasSubtasks() {
    return groups.stream().filter(tests -> tests.group().points().signum() > 0).count() > 1;
  }
}

package gavel.problem;

import gavel.core.Diagnostic;
import gavel.shape.Shape;
import gavel.store.Data;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A problem as it is declared, whichever format it came in.
 *
 * @param statement as text: Markdown, or LaTeX in some packages
 * @param languages the ids of those that may be handed in; none stands for all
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
    groups = List.copyOf(groups);
    examples = List.copyOf(examples);
    warnings = List.copyOf(warnings);
  }

  /** Its id, and then its aliases. */
  public List<String> names() {
    return Stream.concat(Stream.of(id), aliases.stream()).toList();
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
    Stream<Tool> checkers =
        rules.checking() instanceof Checking.Programs checking
            ? checking.tools().stream()
            : Stream.empty();
    Stream<Path> tools =
        Stream.of(rules.validators().stream(), checkers, rules.interactor().stream())
            .flatMap(kind -> kind)
            .map(Tool::path);
    return Stream.of(
            reference.stream(), generator.stream(), tools, examples.stream().map(Example::path))
        .flatMap(kind -> kind)
        .toList();
  }

  public BigDecimal maxScore() {
    return scoring.score(name -> true);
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
        reference,
        generator,
        shape,
        rules,
        groups,
        scoring,
        examples,
        warnings);
  }
}

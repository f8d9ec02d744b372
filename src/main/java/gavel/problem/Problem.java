package gavel.problem;

import gavel.core.Diagnostic;
import gavel.shape.Shape;
import gavel.store.Data;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A problem as it is declared, whichever format it came in.
 *
 * @param statement as text: Markdown, or LaTeX in some packages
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
    groups = List.copyOf(groups);
    examples = List.copyOf(examples);
    warnings = List.copyOf(warnings);
  }

  public boolean isInteractive() {
    return rules.interactor().isPresent();
  }

  /** In the order in which they are judged. */
  public List<String> testNames() {
    return groups.stream().flatMap(group -> group.testNames().stream()).toList();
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

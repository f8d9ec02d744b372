package gavel.problem;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.source.Language;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A problem's limits, and how they vary.
 *
 * @param base for every language; while a derivation applies, its time only bounds the measuring
 * @param byLanguage by the language's id
 * @param chosen what the user asked for, which outranks all the rest
 */
public record ProblemLimits(
    Limits base, Optional<Derivation> derivation, Map<String, Change> byLanguage, Change chosen) {
  /** The limits that differ from the usual ones. */
  public record Change(
      Optional<Duration> time,
      Optional<ByteSize> memory,
      Optional<ByteSize> output,
      Optional<ByteSize> stack) {
    public static final Change NONE =
        new Change(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    Limits applyTo(Limits usual) {
      return new Limits(
          time.orElse(usual.time()),
          memory.orElse(usual.memory()),
          output.orElse(usual.output()),
          stack.orElse(usual.stack()));
    }
  }

  /**
   * A package's rule for deriving a time limit from the slowest run of the {@code timed} examples.
   * It {@code applies} if the package states no limit.
   */
  public record Derivation(
      BigDecimal multiplier, Duration resolution, List<Example> timed, boolean applies) {
    public Duration limitFor(Duration slowest) {
      long steps =
          multiplier
              .multiply(BigDecimal.valueOf(slowest.toMillis()))
              .divide(BigDecimal.valueOf(resolution.toMillis()), 0, RoundingMode.CEILING)
              .longValue();
      return resolution.multipliedBy(Math.max(1, steps));
    }
  }

  public ProblemLimits {
    byLanguage = Collections.unmodifiableMap(new TreeMap<>(byLanguage));
  }

  public static ProblemLimits of(Limits base) {
    return new ProblemLimits(base, Optional.empty(), Map.of(), Change.NONE);
  }

  /** Whether the time limit is unknown until solutions have been run. */
  public boolean needsDerivation() {
    return derivation.filter(Derivation::applies).isPresent() && chosen.time().isEmpty();
  }

  /**
   * A description that is the same on every machine: it has the rule for a derived time limit, and
   * not the measured value.
   */
  public String asStated() {
    Optional<List<Object>> rule =
        derivation
            .filter(any -> needsDerivation())
            .map(
                times ->
                    List.of(
                        times.multiplier(),
                        times.resolution(),
                        times.timed().stream().map(Example::name).toList()));
    return List.of(base, rule, byLanguage, chosen).toString();
  }

  /** For a language that has no limits of its own. */
  public Limits usual() {
    return chosen.applyTo(base);
  }

  public Limits of(Language language) {
    return chosen.applyTo(declared(language));
  }

  /** A tighter limit that the user chose is for the submission, and must not fail the reference. */
  public Limits ofReference(Language language) {
    List<Limits> both = List.of(declared(language), of(language));
    return new Limits(
        Collections.max(both.stream().map(Limits::time).toList()),
        Collections.max(both.stream().map(Limits::memory).toList()),
        Collections.max(both.stream().map(Limits::output).toList()),
        Collections.max(both.stream().map(Limits::stack).toList()));
  }

  private Limits declared(Language language) {
    return byLanguage
        .getOrDefault(language.id(), byLanguage.getOrDefault(language.family(), Change.NONE))
        .applyTo(base);
  }

  ProblemLimits choose(Change other) {
    return new ProblemLimits(base, derivation, byLanguage, other);
  }
}

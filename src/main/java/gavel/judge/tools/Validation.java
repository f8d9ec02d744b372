package gavel.judge.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.problem.Problem;
import gavel.problem.Rules;
import gavel.problem.Tool;
import gavel.problem.shape.Shape;
import gavel.run.Ending;
import gavel.run.Request;
import gavel.run.Run;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Checks inputs against a problem's shape and its validators. Safe to call from several threads.
 */
public final class Validation {
  private static final int SHORT_INPUT = 64 << 10;
  private static final Duration TIME_FOR_A_SHORT_INPUT = Duration.ofSeconds(2);

  /** Why an input is turned down: a rule rejects it, or a validator exceeded a limit on it. */
  public record Objection(String why, boolean exceededLimit) {}

  private final Problem problem;
  private final Toolbox tools;

  public Validation(Problem problem, Toolbox tools) {
    this.problem = problem;
    this.tools = tools;
  }

  public boolean isPossible() {
    return problem.shape().isPresent() || hasValidator();
  }

  public boolean hasValidator() {
    return !problem.rules().validators().isEmpty();
  }

  /**
   * The names of the problem's validators that cannot be run, so that an input may be illegal even
   * if the others accept it.
   */
  public List<String> skipped() {
    return problem.inputSpec().skippedValidators();
  }

  /** Whether the problem has validators, and all of them are run. */
  public boolean runsAllValidators() {
    return hasValidator() && skipped().isEmpty();
  }

  String identity(Rules rules) {
    return List.of(
            problem.shape(),
            rules.narrowed(),
            rules.validators().stream().map(tools::identity).toList())
        .toString();
  }

  /** Why an input is illegal, by the shape and the validators together. */
  public Optional<String> violation(Data input) {
    return violation(input, problem.rules());
  }

  /** Why an input is illegal under the rules of a test's own group. */
  public Optional<String> violation(Data input, Rules rules) {
    return Stream.concat(problem.shape().stream(), rules.narrowed().stream())
        .flatMap(shape -> violation(input, shape).stream())
        .findFirst()
        .or(() -> objection(input, rules.validators()));
  }

  public static Optional<String> violation(Data input, Shape shape) {
    try (Reader text = new InputStreamReader(input.open(), UTF_8)) {
      return shape.violation(text);
    } catch (IOException e) {
      throw new JudgeException("cannot read test data", e);
    }
  }

  /**
   * Checks an input that gavel guessed or edited. A validator may loop on such an input, so it gets
   * little time, and exceeding a limit is no judge error.
   */
  public Optional<Objection> objectionToGuess(Data input) {
    Optional<String> misfit = problem.shape().flatMap(shape -> violation(input, shape));
    if (misfit.isPresent()) {
      return Optional.of(new Objection(misfit.get(), false));
    }
    boolean isShort = input.head(SHORT_INPUT).length < SHORT_INPUT;
    for (Tool validator : problem.rules().validators()) {
      Limits limits = validator.limits();
      boolean hurries = isShort && limits.time().compareTo(TIME_FOR_A_SHORT_INPUT) > 0;
      Optional<Objection> objection =
          ask(validator, hurries ? limits.withTime(TIME_FOR_A_SHORT_INPUT) : limits, input);
      if (objection.isPresent()) {
        return objection;
      }
    }
    return Optional.empty();
  }

  Optional<String> objection(Data input, List<Tool> validators) {
    Optional<Objection> first =
        validators.stream()
            .flatMap(validator -> ask(validator, validator.limits(), input).stream())
            .findFirst();
    if (first.filter(Objection::exceededLimit).isPresent()) {
      throw new JudgeException(first.get().why());
    }
    return first.map(Objection::why);
  }

  /**
   * Validators often reject an input by throwing or by a failed assertion, so a crash is a
   * rejection.
   */
  private Optional<Objection> ask(Tool validator, Limits limits, Data input) {
    try (Run run =
        tools
            .runner("validator", validator.path(), limits)
            .run(Request.of(input).withArguments(validator.arguments()))) {
      if (run.ending().isExitWith(validator.convention().successCode())) {
        return Optional.empty();
      }
      // Exceeding a limit may become a judge error, which must not quote a hidden input.
      boolean exceeded = run.ending() instanceof Ending.Exceeded;
      String what =
          exceeded ? run.ending().describe(limits) : ToolOutputs.failureSummary(run, limits);
      return Optional.of(new Objection("the validator " + validator.name() + " " + what, exceeded));
    }
  }
}

package gavel.judge.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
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
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tells a problem's legal inputs from the others, by its shape and its validators. Safe to call
 * from several threads.
 */
public final class Validation {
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

  /** As for any input, but by the rules of a test's own group. */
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

  Optional<String> objection(Data input, List<Tool> validators) {
    return validators.stream()
        .flatMap(validator -> objection(input, validator).stream())
        .findFirst();
  }

  /** Validators often object by throwing or by a failed assertion, so a crash is an objection. */
  private Optional<String> objection(Data input, Tool validator) {
    try (Run run =
        tools
            .runner("validator", validator.path(), validator.limits())
            .run(Request.of(input).withArguments(validator.arguments()))) {
      if (run.ending().equals(new Ending.Exited(validator.convention().successCode()))) {
        return Optional.empty();
      }
      String what =
          "the validator "
              + validator.name()
              + " "
              + ToolOutputs.failureSummary(run, validator.limits());
      if (run.ending() instanceof Ending.Exceeded) {
        throw new JudgeException(what);
      }
      return Optional.of(what);
    }
  }
}

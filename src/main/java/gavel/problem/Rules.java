package gavel.problem;

import gavel.problem.shape.Shape;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What decides whether an input is legal, and whether a program solves it.
 *
 * @param narrowed the problem's shape, as a subtask narrows it
 */
public record Rules(
    Checking checking,
    Optional<Tool> interactor,
    List<Tool> validators,
    NamedFiles io,
    Optional<Shape> narrowed) {
  /** Outputs are compared by tokens, and nothing validates an input. */
  public static final Rules PLAIN =
      new Rules(Checking.tokens(), Optional.empty(), List.of(), NamedFiles.NONE);

  /** The rules of the problem as a whole, which no subtask narrows. */
  public Rules(Checking checking, Optional<Tool> interactor, List<Tool> validators, NamedFiles io) {
    this(checking, interactor, validators, io, Optional.empty());
  }

  public Rules {
    validators = List.copyOf(validators);
  }

  /** The programs that decide a verdict: its checkers, then its interactor. */
  public List<Tool> judges() {
    Stream<Tool> checkers =
        checking instanceof Checking.Programs programs ? programs.tools().stream() : Stream.empty();
    return Stream.concat(checkers, interactor.stream()).toList();
  }

  public Rules checkedBy(Checking other) {
    return new Rules(other, interactor, validators, io, narrowed);
  }

  public Rules forSubtask(Optional<Shape> shape, List<String> validatorArguments) {
    return new Rules(
        checking,
        interactor,
        validators.stream()
            .map(
                tool -> new Tool(tool.path(), tool.convention(), validatorArguments, tool.limits()))
            .toList(),
        io,
        shape);
  }
}

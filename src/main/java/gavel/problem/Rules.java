package gavel.problem;

import java.util.List;
import java.util.Optional;

/** What decides whether an input is legal, and whether a program solves it. */
public record Rules(
    Checking checking, Optional<Tool> interactor, List<Tool> validators, NamedFiles io) {
  public Rules {
    validators = List.copyOf(validators);
  }

  public Rules checkedBy(Checking other) {
    return new Rules(other, interactor, validators, io);
  }
}

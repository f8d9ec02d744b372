package gavel.problem;

import java.util.Optional;

/** Files in the working folder that stand in for standard input and output. */
public record NamedFiles(Optional<String> input, Optional<String> output) {
  public static final NamedFiles NONE = new NamedFiles(Optional.empty(), Optional.empty());
}

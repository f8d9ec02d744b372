package gavel.problem;

import gavel.base.ShellLine;
import gavel.base.store.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One run of a generator, with its setter's own arguments.
 *
 * @param file where it writes the input, if not to standard output
 */
public record GeneratorCall(Path program, List<String> arguments, Optional<String> file) {
  public GeneratorCall {
    arguments = List.copyOf(arguments);
  }

  /** The call as a command line. */
  public String describe() {
    return ShellLine.of(
        Stream.concat(Stream.of(Folders.name(program)), arguments.stream()).toList());
  }
}

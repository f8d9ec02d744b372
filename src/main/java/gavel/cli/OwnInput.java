package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.store.Data;
import gavel.base.store.Spool;
import gavel.judge.PreparedProblem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/** An input that the user typed or saved. */
final class OwnInput {
  static final Path STANDARD_INPUT = Path.of("-");

  private OwnInput() {}

  /**
   * As programs should see it, with a final line break.
   *
   * @throws BadInputException if it is not a legal input: no answer to it would mean anything
   */
  static Data read(Path file, PreparedProblem problem, Console console) {
    return read(file.equals(STANDARD_INPUT) ? console::in : Data.of(file), file, problem);
  }

  /** Standard input, for one reader that takes it as it comes. */
  static Data typed(PreparedProblem problem, Console console) {
    return () -> new TypedInput(console.in(), whole -> read(whole, STANDARD_INPUT, problem));
  }

  private static Data read(Data source, Path file, PreparedProblem problem) {
    // A pipe can be read only once, and telling its line ends may take two readings.
    Spool typed = problem.inputTests().newInput();
    try (typed) {
      source.writeTo(typed);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
    Spool input = problem.inputTests().newInput();
    try (input;
        InputStream in = typed.asSavedFile().open()) {
      byte[] buffer = new byte[8192];
      byte last = '\n';
      for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
        input.write(buffer, 0, count);
        last = buffer[count - 1];
      }
      if (last != '\n') {
        input.write('\n');
      }
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
    Optional<String> violation = problem.validation().violation(input);
    if (violation.isPresent()) {
      throw new BadInputException(
          (file.equals(STANDARD_INPUT) ? "standard input" : file.toString())
              + " is not a legal input of "
              + problem.problem().id()
              + ": "
              + violation.get());
    }
    return input;
  }
}

package gavel.cli;

import gavel.base.BadInputException;
import org.jspecify.annotations.Nullable;

/** Refuses an option's number if it is out of range. */
final class Ranges {
  private Ranges() {}

  /** Does nothing if the option was not given. */
  static void require(String option, @Nullable Integer given, int least, int most) {
    if (given != null && (given < least || given > most)) {
      throw new BadInputException(
          option + " must be from " + least + " to " + most + ", not " + given);
    }
  }
}

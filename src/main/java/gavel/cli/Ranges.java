package gavel.cli;

import gavel.base.BadInputException;
import org.jspecify.annotations.Nullable;

/** Holds an option's number to its range. */
final class Ranges {
  private Ranges() {}

  /** An option that is not given passes. */
  static void require(String option, @Nullable Integer given, int least, int most) {
    if (given != null && (given < least || given > most)) {
      throw new BadInputException(
          option + " must be from " + least + " to " + most + ", not " + given);
    }
  }
}

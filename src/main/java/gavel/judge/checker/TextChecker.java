package gavel.judge.checker;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import java.io.IOException;
import java.util.Optional;

/** A checker that walks through the answer and the output side by side. */
abstract class TextChecker implements Checker {
  /** Empty if they agree. Otherwise the cursors are left at the difference. */
  abstract Optional<Mismatch> compare(Cursor answer, Cursor output) throws IOException;

  @Override
  public final Optional<Mismatch> check(Data input, Data answer, Data output) {
    try (Cursor expected = new Cursor(answer);
        Cursor actual = new Cursor(output)) {
      return compare(expected, actual);
    } catch (IOException e) {
      throw new JudgeException("cannot read test data", e);
    }
  }

  /**
   * Reports what comes next at each cursor, and marks the byte that is {@code shared} bytes further
   * on.
   */
  static Optional<Mismatch> difference(Cursor answer, Cursor output, int shared, String remark)
      throws IOException {
    boolean silent = output.offset() == 0 && output.peek() == Cursor.END;
    String found = silent ? "no output" : output.describeNext();
    return Optional.of(
        new Mismatch(
            "expected " + answer.describeNext() + ", but found " + found + remark,
            Optional.of(new Mismatch.Offsets(answer.offset() + shared, output.offset() + shared))));
  }
}

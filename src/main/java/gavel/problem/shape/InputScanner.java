package gavel.problem.shape;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** Reads the words and the line ends of an input, and knows its line. */
final class InputScanner {
  static final int LONGEST_WORD = 100;
  private static final int END = -1;
  private static final int LOOKAHEAD = 1024;

  private final Reader source;
  private final boolean strict;
  private final char[] buffer = new char[8 * LOOKAHEAD];
  private int position;
  private int filled;
  private long line = 1;
  private boolean atLineStart = true;
  private boolean pastEnd;

  /** Unless it is {@code strict}, any blanks may stand before a word. */
  InputScanner(Reader source, boolean strict) {
    this.source = source;
    this.strict = strict;
    if (peek(0) == '\uFEFF') {
      position++;
    }
  }

  long line() {
    return line;
  }

  /**
   * Moves to the line's next word, if any. Solutions may split on single spaces, so other blanks
   * are refused.
   */
  boolean startWord() throws Violation {
    skipSeparator();
    boolean strayBlanks = skipBlanks();
    if (atLineEnd()) {
      return false;
    }
    if (strayBlanks && strict) {
      throw violation(
          atLineStart ? "starts with a blank" : "values must be separated by a single space");
    }
    atLineStart = false;
    return true;
  }

  boolean inWord() {
    return peek(0) != END && peek(0) != '\n' && !isBlank(peek(0));
  }

  char letter() {
    return buffer[position++];
  }

  String word() {
    StringBuilder word = new StringBuilder();
    while (inWord() && word.length() < LONGEST_WORD) {
      word.append(letter());
    }
    return word.toString();
  }

  /**
   * Reads the rest of the line, without trailing blanks. It stops a little after {@code most}
   * characters.
   */
  String restOfLine(long most) {
    skipSeparator();
    StringBuilder text = new StringBuilder();
    while (!atLineEnd() && (text.length() <= most || isBlank(text.charAt(text.length() - 1)))) {
      text.append(letter());
    }
    String rest = StringUtils.stripEnd(text.toString(), " \t\r");
    atLineStart &= rest.isEmpty();
    return rest;
  }

  /** The start of the line that is next, without the blanks round it. Nothing is consumed. */
  String peekLine() {
    StringBuilder text = new StringBuilder();
    for (int ahead = 0;
        ahead < 2 * LONGEST_WORD && peek(ahead) != END && peek(ahead) != '\n';
        ahead++) {
      text.append((char) peek(ahead));
    }
    return text.toString().strip();
  }

  /** Whether only white space is left. */
  boolean isUsedUp() {
    int ahead = 0;
    while (ahead < LOOKAHEAD && (isBlank(peek(ahead)) || peek(ahead) == '\n')) {
      ahead++;
    }
    return peek(ahead) == END;
  }

  void endLine() throws Violation {
    requireLineEnd("line");
    if (peek(0) != END) {
      position++;
    } else if (atLineStart && pastEnd) {
      // Without this, a huge count of empty lines would be "read" from beyond the end.
      throw violation("expected an empty line, but the input ends");
    } else {
      pastEnd = true;
    }
    line++;
    atLineStart = true;
  }

  void endInput() throws Violation {
    while (peek(0) != END) {
      requireLineEnd("input");
      endLine();
    }
  }

  Violation missing(String what) {
    return violation(
        "expected "
            + what
            + ", but "
            + (!atLineStart
                ? "the line ends"
                : peek(0) == END ? "the input ends" : "the line is empty"));
  }

  Violation violation(String reason) {
    return Violation.on(line, reason);
  }

  private void requireLineEnd(String whole) throws Violation {
    skipBlanks();
    if (!atLineEnd()) {
      throw violation("expected the end of the " + whole + ", but found '" + word() + "'");
    }
  }

  private void skipSeparator() {
    if (!atLineStart && peek(0) == ' ') {
      position++;
    }
  }

  private boolean skipBlanks() {
    boolean any = false;
    while (isBlank(peek(0))) {
      position++;
      any = true;
    }
    return any;
  }

  private static boolean isBlank(int character) {
    return character == ' ' || character == '\t' || character == '\r';
  }

  private boolean atLineEnd() {
    return peek(0) == END || peek(0) == '\n';
  }

  private int peek(int ahead) {
    if (position + ahead >= filled) {
      System.arraycopy(buffer, position, buffer, 0, filled - position);
      filled -= position;
      position = 0;
      try {
        filled += IOUtils.read(source, buffer, filled, buffer.length - filled);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return position + ahead < filled ? buffer[position + ahead] : END;
  }
}

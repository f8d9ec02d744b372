package gavel.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.Data;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads bytes through a window that comparisons can look into. */
final class Cursor implements Closeable {
  static final int END = -1;

  /** A longer token is seen in pieces of this length. */
  static final int LONGEST_PIECE = 4096;

  private static final int LONGEST_QUOTE = 40;

  private final InputStream in;
  private final byte[] buffer = new byte[8 * LONGEST_PIECE];
  private long discarded;
  private int position;
  private int limit;
  private boolean ended;

  Cursor(Data data) throws IOException {
    in = data.open();
  }

  static boolean isSpace(int value) {
    return value <= ' ' && (value == ' ' || (value >= '\t' && value <= '\r'));
  }

  long offset() {
    return discarded + position;
  }

  int peek() throws IOException {
    return position < limit || fill() ? buffer[position] & 0xFF : END;
  }

  void skip(int count) {
    position += count;
  }

  void skipSpace() throws IOException {
    while (isSpace(peek())) {
      position++;
    }
  }

  /** How much of a token lies ahead, up to {@link #LONGEST_PIECE}. */
  int pieceLength() throws IOException {
    if (limit - position < LONGEST_PIECE) {
      fill();
    }
    byte[] bytes = buffer;
    int stop = Math.min(limit, position + LONGEST_PIECE);
    int end = position;
    while (end < stop && !isSpace(bytes[end])) {
      end++;
    }
    return end - position;
  }

  /** How many of the next {@code most} bytes, all in the window, are the same in both. */
  int agreement(Cursor other, int most, boolean ignoreCase) {
    byte[] mine = buffer;
    byte[] theirs = other.buffer;
    for (int i = 0; i < most; i++) {
      int left = mine[position + i];
      int right = theirs[other.position + i];
      if (left != right && !(ignoreCase && lowerCase(left) == lowerCase(right))) {
        return i;
      }
    }
    return most;
  }

  /** Moves both cursors to their first difference, or to their ends. */
  void skipShared(Cursor other) throws IOException {
    while (peek() != END && peek() == other.peek()) {
      int shared = sharedInWindow(other);
      skip(shared);
      other.skip(shared);
    }
  }

  /** Moves both cursors past the whole tokens that their windows share at the start. */
  void skipSharedTokens(Cursor other) {
    int shared = sharedInWindow(other);
    while (shared > 0 && !isSpace(buffer[position + shared - 1])) {
      shared--;
    }
    skip(shared);
    other.skip(shared);
  }

  /** As {@link #skipSharedTokens}, whatever white space lies between the tokens. */
  void skipRespacedTokens(Cursor other) {
    byte[] mine = buffer;
    byte[] theirs = other.buffer;
    int myLimit = limit;
    int theirLimit = other.limit;
    int i = position;
    int j = other.position;
    while (i < myLimit && j < theirLimit) {
      if (mine[i] == theirs[j] && !isSpace(mine[i])) {
        i++;
        j++;
      } else if (isSpace(mine[i]) && isSpace(theirs[j])) {
        do {
          i++;
        } while (i < myLimit && isSpace(mine[i]));
        do {
          j++;
        } while (j < theirLimit && isSpace(theirs[j]));
        position = i;
        other.position = j;
      } else {
        return;
      }
    }
  }

  private int sharedInWindow(Cursor other) {
    int first = Arrays.mismatch(buffer, position, limit, other.buffer, other.position, other.limit);
    return first < 0 ? limit - position : first;
  }

  String text(int length) {
    return new String(buffer, position, length, UTF_8);
  }

  /** What lies ahead, for a message: a token, a kind of white space, or the end. */
  String describeNext() throws IOException {
    int next = peek();
    if (next == END) {
      return "the end of the output";
    }
    if (isSpace(next)) {
      return switch (next) {
        case '\n' -> "a line break";
        case '\r' -> "a carriage return";
        case '\t' -> "a tab";
        case ' ' -> "a space";
        default -> "other white space";
      };
    }
    String token = text(pieceLength());
    return token.codePointCount(0, token.length()) <= LONGEST_QUOTE
        ? "'" + token + "'"
        : "'" + token.substring(0, token.offsetByCodePoints(0, LONGEST_QUOTE)) + "...'";
  }

  private static int lowerCase(int ascii) {
    return ascii >= 'A' && ascii <= 'Z' ? ascii + ('a' - 'A') : ascii;
  }

  private boolean fill() throws IOException {
    if (!ended) {
      System.arraycopy(buffer, position, buffer, 0, limit - position);
      discarded += position;
      limit -= position;
      position = 0;
      limit += in.readNBytes(buffer, limit, buffer.length - limit);
      ended = limit < buffer.length;
    }
    return position < limit;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}

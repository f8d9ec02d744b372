package gavel.judge.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalInt;
import org.apache.commons.lang3.StringUtils;

/**
 * A readable piece of an input or output. The text is raw: a report must escape it.
 *
 * @param firstLine the number of the line on which the text starts
 * @param mark the index in {@code text} of the first difference
 */
public record Excerpt(
    String text, long firstLine, OptionalInt mark, boolean cutBefore, boolean cutAfter) {
  public static final Excerpt NONE = new Excerpt("", 1, OptionalInt.empty(), false, false);

  private static final int BYTES = 2048;
  private static final int BYTES_BEFORE_MARK = 240;
  private static final int LINES_BEFORE_MARK = 3;

  public static Excerpt head(Data data) {
    byte[] bytes = data.head(BYTES + 1);
    return new Excerpt(
        new String(bytes, 0, Math.min(bytes.length, BYTES), UTF_8),
        1,
        OptionalInt.empty(),
        false,
        bytes.length > BYTES);
  }

  /** The text around a byte offset, from a few lines before it. */
  public static Excerpt around(Data data, long offset) {
    long skipped = Math.max(0, offset - BYTES_BEFORE_MARK);
    try (InputStream in = data.open()) {
      long line = 1 + skipCountingLines(in, skipped);
      byte[] bytes = in.readNBytes(BYTES);
      int mark = (int) Math.min(bytes.length, offset - skipped);
      while (mark > 0 && mark < bytes.length && isInsideCharacter(bytes[mark])) {
        mark--;
      }
      int start = startBefore(bytes, mark);
      while (skipped > 0 && start < mark && isInsideCharacter(bytes[start])) {
        start++;
      }
      String before = new String(bytes, start, mark - start, UTF_8);
      String after = new String(bytes, mark, bytes.length - mark, UTF_8);
      return new Excerpt(
          before + after,
          line + countLines(bytes, start),
          OptionalInt.of(before.length()),
          skipped + start > 0,
          in.read() >= 0);
    } catch (IOException e) {
      throw new JudgeException("cannot read test data", e);
    }
  }

  /** Whether the texts are equal but for white space. */
  public boolean hasTheWordsOf(Excerpt other) {
    return StringUtils.deleteWhitespace(text).equals(StringUtils.deleteWhitespace(other.text));
  }

  private static int startBefore(byte[] bytes, int mark) {
    int lines = 0;
    for (int i = mark - 1; i >= 0; i--) {
      if (bytes[i] == '\n' && ++lines > LINES_BEFORE_MARK) {
        return i + 1;
      }
    }
    return 0;
  }

  private static boolean isInsideCharacter(byte utf8) {
    return (utf8 & 0xC0) == 0x80;
  }

  private static long skipCountingLines(InputStream in, long count) throws IOException {
    byte[] buffer = new byte[8192];
    long lines = 0;
    for (long left = count; left > 0; left -= buffer.length) {
      lines += countLines(buffer, in.readNBytes(buffer, 0, (int) Math.min(left, buffer.length)));
    }
    return lines;
  }

  private static int countLines(byte[] bytes, int length) {
    int lines = 0;
    for (int i = 0; i < length; i++) {
      lines += bytes[i] == '\n' ? 1 : 0;
    }
    return lines;
  }
}

package gavel.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.WriterOutputStream;

/** Edits a stream of text as it is written, without waiting for the end of a line. */
public final class TextPieces {
  /** More than a pipe holds, so that what a program wrote at once stays in one piece. */
  private static final int LONGEST_PIECE = 1 << 17;

  private TextPieces() {}

  /** A character is never split between two pieces. Bytes that are not UTF-8 become "?". */
  public static OutputStream edited(OutputStream target, UnaryOperator<String> edit) {
    Writer pieces =
        new Writer() {
          @Override
          public void write(char[] text, int offset, int length) throws IOException {
            target.write(edit.apply(new String(text, offset, length)).getBytes(UTF_8));
          }

          @Override
          public void flush() throws IOException {
            target.flush();
          }

          @Override
          public void close() throws IOException {
            target.close();
          }
        };
    return Uncheck.get(
        WriterOutputStream.builder()
            .setWriter(pieces)
            .setCharset(UTF_8)
            .setBufferSize(LONGEST_PIECE)
            .setWriteImmediately(true));
  }
}

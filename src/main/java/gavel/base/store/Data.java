package gavel.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.lang3.ArrayUtils;

/** Bytes of any size that can be read again and again: a test's input, an answer, an output. */
@FunctionalInterface
public interface Data {
  Data EMPTY = InputStream::nullInputStream;

  /** A file is binary if it has a NUL within this many bytes, as in git. */
  int BINARY_SIGN_WITHIN = 8000;

  InputStream open() throws IOException;

  static Data of(byte[] bytes) {
    return () -> new ByteArrayInputStream(bytes);
  }

  static Data of(String text) {
    return of(text.getBytes(UTF_8));
  }

  /** Typed text as a program should see it, with a line break at its end. */
  static Data ofLines(String text) {
    return of(text.isEmpty() || text.endsWith("\n") ? text : text + "\n").normalised();
  }

  /** A file's bytes as they are. */
  static Data of(Path file) {
    return () -> Files.newInputStream(file);
  }

  /** These bytes as programs should see text: in UTF-8 with no byte order mark, and LF for CRLF. */
  default Data normalised() {
    return () -> new NormalisedText(inUtf8().open());
  }

  /**
   * A saved file as programs should see it. Text is {@link #normalised}, and if it has no LF, CR
   * ends its lines. A file with a NUL near its start is binary, and keeps its line ends.
   */
  default Data asSavedFile() {
    Data text = inUtf8();
    return () -> {
      PushbackInputStream in = new PushbackInputStream(text.open(), BINARY_SIGN_WITHIN);
      byte[] start = in.readNBytes(BINARY_SIGN_WITHIN);
      in.unread(start);
      return ArrayUtils.contains(start, (byte) 0)
          ? in
          : new NormalisedText(in, new Lazy<>(() -> !hasLineFeed(text)));
    };
  }

  private static boolean hasLineFeed(Data text) {
    try (InputStream in = new BufferedInputStream(text.open())) {
      int next = in.read();
      while (next >= 0 && next != '\n') {
        next = in.read();
      }
      return next >= 0;
    } catch (IOException e) {
      throw new JudgeException("cannot read test data", e);
    }
  }

  /** Without a byte order mark, and converted if that says UTF-16, which PowerShell writes. */
  default Data inUtf8() {
    return new InUtf8(this);
  }

  /** At most the first {@code limit} bytes. */
  default byte[] head(int limit) {
    try (InputStream in = open()) {
      return in.readNBytes(limit);
    } catch (IOException e) {
      throw new JudgeException("cannot read test data", e);
    }
  }

  /** All of it, for data that is known to be small. */
  default String text() {
    return new String(head(Integer.MAX_VALUE), UTF_8);
  }

  default byte[] gzipped() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      writeTo(out);
    } catch (IOException e) {
      throw new JudgeException("cannot compress data", e);
    }
    return bytes.toByteArray();
  }

  default void writeTo(OutputStream out) throws IOException {
    try (InputStream in = open()) {
      in.transferTo(out);
    }
  }

  default void writeTo(Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      writeTo(out);
    }
  }
}

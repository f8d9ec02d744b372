package gavel.cli;

import gavel.base.store.Data;
import gavel.base.store.NormalisedText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Standard input as {@link OwnInput} gives it, but with each line as soon as it is typed. */
final class TypedInput extends InputStream {
  private static final int FIRST_PIECE = 8192;

  private final InputStream source;
  private final UnaryOperator<Data> asAFile;
  private @Nullable InputStream text;
  private byte last = '\n';

  /** {@code asAFile} reads to its end an input that nobody can have typed. */
  TypedInput(InputStream source, UnaryOperator<Data> asAFile) {
    this.source = source;
    this.asAFile = asAFile;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (text == null) {
      text = open();
    }
    int count = text.read(buffer, offset, length);
    if (count < 0 && last != '\n') {
      // A terminal would wait for more after the end of the input.
      text = InputStream.nullInputStream();
      buffer[offset] = '\n';
      count = 1;
    }
    last = count > 0 ? buffer[offset + count - 1] : last;
    return count;
  }

  private InputStream open() throws IOException {
    byte[] first = new byte[FIRST_PIECE];
    int count = source.read(first);
    if (count < 0) {
      return InputStream.nullInputStream();
    }
    InputStream whole = new SequenceInputStream(new ByteArrayInputStream(first, 0, count), source);
    boolean hasByteOrderMark =
        Stream.of(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .map(ByteOrderMark::getBytes)
            .anyMatch(mark -> Arrays.equals(mark, Arrays.copyOf(first, mark.length)));
    boolean isBinary = ArrayUtils.lastIndexOf(first, (byte) 0, count - 1) >= 0;
    boolean hasOnlyCr =
        ArrayUtils.contains(first, (byte) '\r') && !ArrayUtils.contains(first, (byte) '\n');
    return hasByteOrderMark || isBinary || hasOnlyCr
        ? asAFile.apply(() -> whole).open()
        : new NormalisedText(whole);
  }
}

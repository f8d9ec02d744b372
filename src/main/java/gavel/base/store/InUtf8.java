package gavel.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** What {@link Data#inUtf8} returns. A diff needs the bytes as they were {@code saved}. */
public record InUtf8(Data saved) implements Data {
  @Override
  public InputStream open() throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(saved.open())
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return in.hasBOM() && !in.hasBOM(ByteOrderMark.UTF_8)
        ? ReaderInputStream.builder()
            .setReader(new InputStreamReader(in, Charset.forName(in.getBOMCharsetName())))
            .setCharset(UTF_8)
            .get()
        : in;
  }
}

package gavel.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Builds zip files for tests, honest or not. */
public final class Zips {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes);

  public Zips encoding(Charset charset) {
    zip.setEncoding(charset.name());
    return this;
  }

  public Zips file(String name, String text) {
    return file(name, text.getBytes(UTF_8));
  }

  public Zips file(String name, byte[] content) {
    return add(name, UnixStat.FILE_FLAG | 0644, content);
  }

  public Zips script(String name, String text) {
    return add(name, UnixStat.FILE_FLAG | 0755, text.getBytes(UTF_8));
  }

  public Zips link(String name, String destination) {
    return add(name, UnixStat.LINK_FLAG | 0777, destination.getBytes(UTF_8));
  }

  public byte[] bytes() throws IOException {
    zip.close();
    return bytes.toByteArray();
  }

  public Path writeTo(Path file) throws IOException {
    return Files.write(file, bytes());
  }

  private Zips add(String name, int mode, byte[] content) {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setUnixMode(mode);
    try {
      zip.putArchiveEntry(entry);
      zip.write(content);
      zip.closeArchiveEntry();
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package gavel.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Causes;
import gavel.base.JudgeException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.channels.FilterSeekableByteChannel;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * A zip file that may be broken or hostile. A fault of the zip's is a {@link BadInputException}
 * that names the entry; a fault of the machine's is a {@link JudgeException}. Several threads may
 * extract from one zip.
 */
public final class SafeZip implements AutoCloseable {
  private static final Pattern OUTSIDE = Pattern.compile("^/|^[A-Za-z]:/|(^|/)\\.\\.(/|$)");

  /** Far more than a normal entry takes in a zip's index. */
  private static final int INDEX_BYTES_PER_ENTRY = 600;

  /** The end record is looked for byte by byte, behind a comment of up to 64 KB. */
  private static final int INDEX_BYTES_BESIDES = 1 << 19;

  /**
   * What one extraction may make.
   *
   * @param size of all files together, unpacked
   * @param depth the most parts in a path
   */
  public record Bounds(ByteSize size, int entries, int depth) {}

  /** What becomes of a symbolic link. */
  public enum Links {
    REFUSE,
    /** One that leads outside is refused, and one that leads nowhere is left out. */
    KEEP_INSIDE
  }

  /** A file, folder or link in the zip. */
  public static final class Entry {
    private final String name;
    final ZipArchiveEntry stored;

    private Entry(String name, ZipArchiveEntry stored) {
      this.name = name;
      this.stored = stored;
    }

    /**
     * The name, which may still be unsafe. Parts are joined by {@code /}, and a folder's name ends
     * with one.
     */
    public String name() {
      return name;
    }

    public boolean isFolder() {
      return name.endsWith("/");
    }

    public boolean isLink() {
      return stored.isUnixSymlink();
    }

    /** Whether its name is absolute, or has ".." as a part. */
    public boolean leadsOutside() {
      return OUTSIDE.matcher(name).find();
    }

    /** The unpacked size that the zip declares. Extraction refuses an entry that exceeds it. */
    public long size() {
      return Math.max(0, stored.getSize());
    }

    /** The CRC-32 that the zip declares. */
    public long checksum() {
      return stored.getCrc();
    }

    /** In milliseconds since 1970. */
    public long changed() {
      return stored.getTime();
    }

    /** The same content, to be extracted under another name. */
    public Entry renamed(String other) {
      return new Entry(other, stored);
    }
  }

  private final String label;
  private final ZipFile zip;
  private final List<Entry> entries;

  private SafeZip(String label, ZipFile zip, List<Entry> entries) {
    this.label = label;
    this.zip = zip;
    this.entries = entries;
  }

  private SafeZip(String label, ZipFile zip) {
    this(
        label,
        zip,
        Collections.list(zip.getEntries()).stream()
            .map(stored -> new Entry(nameOf(stored).replace('\\', '/'), stored))
            .toList());
  }

  /** Extracts the whole of {@code file}. */
  public static void extract(Path file, Path folder, Bounds bounds, Links links) {
    try (SafeZip zip = open(file, file.toString(), bounds.entries())) {
      zip.extract(zip.entries(), folder, bounds, links);
    }
  }

  /** Reads the zip's index. Messages call the zip {@code label}. */
  public static SafeZip open(Path file, String label, int mostEntries) {
    BadInputException tooMany =
        new BadInputException(label + ": holds more than " + mostEntries + " entries");
    IndexGuard channel;
    try {
      channel =
          new IndexGuard(
              FileChannel.open(file),
              INDEX_BYTES_BESIDES + (long) INDEX_BYTES_PER_ENTRY * mostEntries);
    } catch (NoSuchFileException | AccessDeniedException e) {
      throw new BadInputException(label + ": cannot be read: " + Causes.of(e));
    } catch (IOException e) {
      throw new JudgeException("cannot read " + label, e);
    }
    try {
      SafeZip zip = new SafeZip(label, ZipFile.builder().setSeekableByteChannel(channel).get());
      if (zip.entries.size() <= mostEntries) {
        channel.allowance = Long.MAX_VALUE;
        return zip;
      }
      zip.close();
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(channel);
      rethrowDiskFault(e);
      if (channel.allowance >= 0) {
        throw new BadInputException(label + ": is not a zip file, or is damaged");
      }
    }
    throw tooMany;
  }

  /** The same open zip, with another name in messages. */
  public SafeZip labelled(String other) {
    return new SafeZip(other, zip, entries);
  }

  /** The start of an entry; nothing if it is damaged, or needs a password. */
  public byte[] head(Entry entry, int limit) {
    try (InputStream in = zip.getInputStream(entry.stored)) {
      return in.readNBytes(limit);
    } catch (IOException e) {
      rethrowDiskFault(e);
      return new byte[0];
    }
  }

  public List<Entry> entries() {
    return entries;
  }

  /**
   * Writes the chosen entries under {@code folder}, which must hold no links, and nothing outside
   * it. Names and declared sizes are checked first. After a refusal, the caller removes the folder.
   *
   * @return the number of bytes written
   */
  public long extract(List<Entry> chosen, Path folder, Bounds bounds, Links links) {
    return new SafeZipExtraction(zip, label, folder, bounds, links).run(chosen);
  }

  @Override
  public void close() {
    ZipFile.closeQuietly(zip);
  }

  /** Commons Compress reports a failing disk as a damaged zip, so this finds the real cause. */
  static void rethrowDiskFault(Exception failure) {
    JudgeException fault = ExceptionUtils.throwableOfType(failure, JudgeException.class);
    if (fault != null) {
      throw fault;
    }
  }

  /** A zip does not say which legacy encoding it uses. Escapes keep such names distinct. */
  private static String nameOf(ZipArchiveEntry stored) {
    if (stored.getNameSource() == ZipArchiveEntry.NameSource.UNICODE_EXTRA_FIELD) {
      return stored.getName();
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(stored.getRawName())).toString();
    } catch (CharacterCodingException notUtf8) {
      StringBuilder escaped = new StringBuilder();
      for (byte part : stored.getRawName()) {
        escaped.append(part < 0 ? String.format("%%%02X", part) : Character.toString(part));
      }
      return escaped.toString();
    }
  }

  /** The index is held in memory, so reading it stops long before millions of entries. */
  private static final class IndexGuard extends FilterSeekableByteChannel<FileChannel> {
    long allowance;

    IndexGuard(FileChannel channel, long allowance) {
      super(channel);
      this.allowance = allowance;
    }

    @Override
    public synchronized int read(ByteBuffer buffer) throws IOException {
      int count;
      try {
        count = super.read(buffer);
      } catch (IOException e) {
        throw new JudgeException("cannot read a zip", e);
      }
      allowance -= Math.max(count, 0);
      if (allowance < 0) {
        throw new IOException("the index is too long");
      }
      return count;
    }
  }
}

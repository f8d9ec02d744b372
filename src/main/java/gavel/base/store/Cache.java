package gavel.base.store;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Os;
import gavel.base.Resources;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipFile;

/**
 * Values that are kept between commands, under a digest of their inputs. Several processes may
 * share a cache. It only saves time, so an entry that is damaged or cannot be written is a miss.
 */
public final class Cache {
  /** Reads a value from an entry. */
  @FunctionalInterface
  public interface Decoder<T> {
    T readFrom(DataInputStream in) throws IOException;
  }

  /** Writes a value as its {@link Decoder} reads it. */
  @FunctionalInterface
  public interface Encoder {
    void writeTo(DataOutputStream out) throws IOException;
  }

  private static final Lazy<Key> BUILD = new Lazy<>(Cache::digestOwnBuild);

  private final Path root;
  private final CacheKeeper keeper;

  public Cache(Path root, ByteSize limit) {
    this.root = root;
    keeper = new CacheKeeper(root, limit);
  }

  /** Under {@code GAVEL_CACHE}, else in the platform's cache folder. */
  public static Cache locate(Map<String, String> environment) {
    Function<String, Optional<Path>> folder =
        name ->
            Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    Path home = folder.apply("HOME").orElse(Path.of(System.getProperty("user.home")));
    Path platform =
        folder
            .apply("XDG_CACHE_HOME")
            .or(() -> folder.apply("LOCALAPPDATA"))
            .orElse(home.resolve(Os.CURRENT == Os.MACOS ? "Library/Caches" : ".cache"));
    return new Cache(
        folder.apply("GAVEL_CACHE").orElse(platform.resolve("gavel")),
        CacheKeeper.limitIn(environment));
  }

  public CacheKeeper keeper() {
    return keeper;
  }

  public Path root() {
    return root;
  }

  /** Copies an entry to {@code out}. If this returns false, discard what {@code out} received. */
  public boolean read(String kind, Key key, OutputStream out) {
    // The gzip frame is there for its checksum.
    try (InputStream file = Files.newInputStream(entry(kind, key));
        InputStream in = new GZIPInputStream(file, 1 << 14)) {
      in.transferTo(out);
      // The entries with the oldest times are pruned first.
      entry(kind, key).toFile().setLastModified(System.currentTimeMillis());
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  public Optional<byte[]> read(String kind, Key key) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    return read(kind, key, bytes) ? Optional.of(bytes.toByteArray()) : Optional.empty();
  }

  public <T> Optional<T> decode(String kind, Key key, Decoder<T> decoder) {
    Optional<byte[]> bytes = read(kind, key);
    try {
      return bytes.isEmpty()
          ? Optional.empty()
          : Optional.of(
              decoder.readFrom(new DataInputStream(new ByteArrayInputStream(bytes.get()))));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Returns whether the value was kept. */
  public boolean write(String kind, Key key, Data value) {
    return encode(kind, key, value::writeTo);
  }

  /** Returns whether the value was kept. */
  public boolean encode(String kind, Key key, Encoder value) {
    try {
      AtomicFiles.write(
          entry(kind, key),
          file -> {
            try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(new Framed(file)))) {
              value.writeTo(out);
            }
          });
      keeper.wrote(entry(kind, key));
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /** Keeps a large file as it is, for a tool to read in place. It has no checksum. */
  public void keep(String kind, Key key, Path file) throws IOException {
    AtomicFiles.write(entry(kind, key), out -> Files.copy(file, out));
    keeper.wrote(entry(kind, key));
  }

  /** Finds a file that was stored by {@link #keep}. */
  public Optional<Path> file(String kind, Key key) {
    Optional<Path> found = Optional.of(entry(kind, key)).filter(Files::isReadable);
    found.ifPresent(file -> file.toFile().setLastModified(System.currentTimeMillis()));
    return found;
  }

  /** An existing folder keeps the mode that its owner gave it. */
  public void makePrivateIfNew() {
    try {
      if (!Files.exists(root)) {
        Files.setPosixFilePermissions(
            Files.createDirectories(root), PosixFilePermissions.fromString("rwx------"));
      }
    } catch (IOException unwritable) {
      // Then nothing will be kept in it.
    }
  }

  public boolean isWritable() {
    return write("probes", Key.of("probe"), Data.EMPTY);
  }

  /**
   * Each build of gavel has its own entries, so that results from before a bug fix are not reused.
   */
  private Path entry(String kind, Key key) {
    String name = Key.of(BUILD.get().hex(), key.hex()).hex();
    return root.resolve(kind).resolve(name.substring(0, 2)).resolve(name.substring(2));
  }

  /** Identifies gavel's own build by content. */
  public static Key build() {
    return BUILD.get();
  }

  private static Key digestOwnBuild() {
    Path location = Resources.location();
    try {
      if (Files.isRegularFile(location)) {
        return digestOfJar(location);
      }
      try (Stream<Path> files = Files.walk(location)) {
        return Key.of(
            files.sorted().map(file -> file + " " + file.toFile().lastModified()).toList());
      }
    } catch (IOException e) {
      throw new JudgeException("cannot read " + location, e);
    }
  }

  /**
   * Reads only the jar's directory, which has each file's checksum. All of it would slow every
   * start.
   */
  static Key digestOfJar(Path file) throws IOException {
    try (FileChannel jar = FileChannel.open(file)) {
      ByteBuffer end = ByteBuffer.allocate(ZipFile.ENDHDR).order(ByteOrder.LITTLE_ENDIAN);
      jar.read(end, jar.size() - ZipFile.ENDHDR);
      // After a comment, the last bytes do not say where the directory is.
      jar.position(end.getInt(0) == ZipFile.ENDSIG ? end.getInt(ZipFile.ENDOFF) : 0);
      CRC32 checksum = new CRC32();
      ByteBuffer piece = ByteBuffer.allocateDirect(1 << 18);
      while (jar.read(piece.clear()) > 0) {
        checksum.update(piece.flip());
      }
      return Key.of(Long.toString(jar.size()), Long.toString(checksum.getValue()));
    }
  }

  private static final class Framed extends GZIPOutputStream {
    Framed(OutputStream out) throws IOException {
      super(out, 1 << 14);
      def.setLevel(Deflater.NO_COMPRESSION);
    }
  }
}

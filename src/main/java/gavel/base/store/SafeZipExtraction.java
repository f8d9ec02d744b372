package gavel.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.SafeText;
import gavel.base.store.SafeZip.Bounds;
import gavel.base.store.SafeZip.Entry;
import gavel.base.store.SafeZip.Links;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.lang3.StringUtils;

/** One extraction from a {@link SafeZip}. */
final class SafeZipExtraction {
  private static final int LONGEST_NAME = 255;
  private static final int LONGEST_PATH = 800;
  private static final int OWNER_MAY_EXECUTE = 0100;

  /** The supported compression methods. Others need libraries that gavel does not include. */
  private static final Set<Integer> METHODS =
      Set.of(
          ZipMethod.STORED.getCode(),
          ZipMethod.DEFLATED.getCode(),
          ZipMethod.ENHANCED_DEFLATED.getCode(),
          ZipMethod.BZIP2.getCode());

  private final ZipFile zip;
  private final String label;
  private final Path root;
  private final Bounds bounds;
  private final Links links;
  private final Set<Path> folders = new HashSet<>();
  private final byte[] buffer = new byte[1 << 14];
  private long size;

  SafeZipExtraction(ZipFile zip, String label, Path root, Bounds bounds, Links links) {
    this.zip = zip;
    this.label = label;
    this.root = root.toAbsolutePath().normalize();
    this.bounds = bounds;
    this.links = links;
  }

  long run(List<Entry> entries) {
    if (entries.size() > bounds.entries()) {
      throw tooManyEntries();
    }
    Map<Path, Entry> files = new LinkedHashMap<>();
    for (Entry entry : entries) {
      plan(entry, files);
    }
    try {
      Files.createDirectories(root);
      for (Path folder : folders) {
        Files.createDirectories(folder);
      }
      for (Map.Entry<Path, Entry> file : files.entrySet()) {
        if (!file.getValue().isLink()) {
          writeFile(file.getValue(), file.getKey());
        }
      }
      // Links come last, so that nothing is written through one.
      files.values().removeIf(entry -> !entry.isLink());
      makeLinks(files);
      return size;
    } catch (FileAlreadyExistsException e) {
      throw new BadInputException(
          label + ": holds '" + root.relativize(Path.of(e.getFile())) + "' twice");
    } catch (IOException e) {
      throw new JudgeException("cannot unpack " + label, e);
    }
  }

  private void plan(Entry entry, Map<Path, Entry> files) {
    Path target = target(entry);
    Path folder = entry.isFolder() ? target : target.getParent();
    for (; folder != null && folder.startsWith(root); folder = folder.getParent()) {
      if (files.containsKey(folder)) {
        throw refusal(entry, "needs a folder where the zip has a file or a link");
      }
      folders.add(folder);
    }
    if (!entry.isFolder()) {
      checkContent(entry);
      if (target.equals(root) || folders.contains(target) || files.put(target, entry) != null) {
        throw refusal(entry, "is there twice");
      }
    }
    // Folders that the zip only implies count too; the root does not.
    if (files.size() + folders.size() - 1 > bounds.entries()) {
      throw tooManyEntries();
    }
  }

  private Path target(Entry entry) {
    List<String> parts = List.of(entry.name().split("/"));
    if (entry.leadsOutside()) {
      throw refusal(entry, "leads outside the zip");
    }
    if (parts.size() > bounds.depth()) {
      throw refusal(entry, "is nested more than " + bounds.depth() + " deep");
    }
    if (entry.name().getBytes(UTF_8).length > LONGEST_PATH
        || parts.stream().anyMatch(part -> part.getBytes(UTF_8).length > LONGEST_NAME)) {
      throw refusal(entry, "has too long a name");
    }
    if (entry.name().indexOf(0) >= 0) {
      throw refusal(entry, "has a name that no file can have");
    }
    try {
      Path target = root.resolve(entry.name()).normalize();
      if (!target.startsWith(root)) {
        throw refusal(entry, "leads outside the zip");
      }
      return target;
    } catch (InvalidPathException e) {
      throw new JudgeException(
          "this system cannot name a file '" + entry.name() + "'; use a UTF-8 locale");
    }
  }

  private void checkContent(Entry entry) {
    if (entry.isLink() && links == Links.REFUSE) {
      throw refusal(entry, "is a link");
    }
    if (entry.stored.getGeneralPurposeBit().usesEncryption()) {
      throw refusal(entry, "needs a password");
    }
    if (!METHODS.contains(entry.stored.getMethod())) {
      throw refusal(entry, "is compressed by an unusual method; zip it with Deflate");
    }
    long declared = entry.stored.getSize();
    if (declared < 0 || (entry.isLink() && declared > LONGEST_PATH)) {
      throw refusal(entry, "is damaged");
    }
    if (declared > bounds.size().bytes() - size) {
      throw refusal(entry, "makes the unpacked size exceed " + bounds.size());
    }
    size += declared;
  }

  private void writeFile(Entry entry, Path target) throws IOException {
    try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
      copy(entry, out);
    }
    if ((entry.stored.getUnixMode() & OWNER_MAY_EXECUTE) != 0) {
      target.toFile().setExecutable(true);
    }
  }

  /** Copies an entry, checking its size and checksum. Only a failure to write is an IOException. */
  private void copy(Entry entry, OutputStream out) throws IOException {
    CRC32 checksum = new CRC32();
    long left = entry.stored.getSize();
    try (InputStream in = reading(entry, () -> zip.getInputStream(entry.stored))) {
      for (int count; (count = reading(entry, () -> in.read(buffer))) >= 0; ) {
        left -= count;
        if (left < 0) {
          throw refusal(entry, "is larger than the zip says");
        }
        checksum.update(buffer, 0, count);
        out.write(buffer, 0, count);
      }
    }
    if (left != 0 || checksum.getValue() != entry.stored.getCrc()) {
      throw refusal(entry, "is damaged");
    }
  }

  private <T> T reading(Entry entry, Callable<T> step) {
    try {
      return step.call();
    } catch (Exception e) {
      SafeZip.rethrowDiskFault(e);
      throw refusal(entry, "is damaged");
    }
  }

  private void makeLinks(Map<Path, Entry> wanted) throws IOException {
    try {
      for (Map.Entry<Path, Entry> link : wanted.entrySet()) {
        Files.createSymbolicLink(link.getKey(), destination(link.getValue(), link.getKey()));
      }
      // A chain of links can lead outside although each one seems to stay inside.
      for (Map.Entry<Path, Entry> link : wanted.entrySet()) {
        if (!Files.exists(link.getKey())) {
          Files.delete(link.getKey());
        } else if (!link.getKey().toRealPath().startsWith(root.toRealPath())) {
          throw refusal(link.getValue(), "is a link that leads outside the zip");
        }
      }
    } catch (IOException | RuntimeException e) {
      wanted.keySet().forEach(FileTrees::delete);
      throw e;
    }
  }

  private Path destination(Entry link, Path place) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    copy(link, bytes);
    String text = bytes.toString(UTF_8);
    if (text.isEmpty() || text.indexOf(0) >= 0) {
      throw refusal(link, "is damaged");
    }
    Path destination = Path.of(text);
    if (destination.isAbsolute()
        || !place.resolveSibling(destination).normalize().startsWith(root)) {
      throw refusal(link, "is a link that leads outside the zip");
    }
    return destination;
  }

  private BadInputException tooManyEntries() {
    return new BadInputException(label + ": holds more than " + bounds.entries() + " entries");
  }

  private BadInputException refusal(Entry entry, String cause) {
    String name = StringUtils.abbreviateMiddle(entry.name(), "...", 160);
    return new BadInputException(label + ": '" + SafeText.escapeLine(name) + "' " + cause);
  }
}

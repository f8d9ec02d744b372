package gavel.report.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.AtomicFiles;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The files that gavel wrote into an output folder, each with the digest of its content. Only a
 * file that still has that digest is ever overwritten or deleted.
 */
final class OwnFiles {
  private static final String LIST = ".gavel-files";

  /** A line of the list. The first releases wrote no digest. */
  private static final Pattern LINE = Pattern.compile("(?:(\\p{XDigit}{64})  )?(.*)");

  /** In those folders, this file holds the gradebook's digest. */
  private static final String GRADEBOOK_DIGEST = ".gavel-gradebook";

  /**
   * The names that gavel could have written: inside the folder, and hidden only if they start with
   * .gavel-.
   */
  private static final Pattern OWN_NAME =
      Pattern.compile("\\.gavel-[\\w.]+|([^./\\\\][^/\\\\]*/){0,3}[^./\\\\][^/\\\\]*");

  private final Path root;
  private final Map<String, String> digests = new TreeMap<>();

  OwnFiles(Path root) {
    this.root = root;
    for (String line : text(LIST).lines().toList()) {
      Matcher parts = LINE.matcher(line);
      if (parts.matches() && OWN_NAME.matcher(parts.group(2)).matches()) {
        digests.put(parts.group(2), Objects.toString(parts.group(1), ""));
      }
    }
    digests.replace("gradebook.csv", "", text(GRADEBOOK_DIGEST));
  }

  List<String> names() {
    return List.copyOf(digests.keySet());
  }

  /** Returns where the file was kept, if it was not gavel's to delete. */
  Optional<Path> remove(String name) throws IOException {
    Optional<Path> kept = clear(name, "");
    digests.remove(name);
    // Deleting a folder fails while other files are left in it.
    Path folder = Folders.parent(Path.of(name));
    while (!folder.toString().isEmpty()
        && !folder.toString().equals(OutputFolder.PAGES)
        && root.resolve(folder).toFile().delete()) {
      folder = Folders.parent(folder);
    }
    return kept;
  }

  /** Moves a draft into place. Returns where the file before it was kept, if it had to be. */
  Optional<Path> replace(String name, Path draft) throws IOException {
    String digest = Key.of(Data.of(draft)).hex();
    Optional<Path> kept = clear(name, digest);
    move(draft, root.resolve(name));
    digests.put(name, digest);
    return kept;
  }

  void save() throws IOException {
    AtomicFiles.write(
        root.resolve(LIST),
        digests.entrySet().stream()
            .map(
                file ->
                    (file.getValue().isEmpty() ? "" : file.getValue() + "  ")
                        + file.getKey()
                        + "\n")
            .collect(Collectors.joining()));
  }

  private Optional<Path> clear(String name, String nextDigest) throws IOException {
    Path file = root.resolve(name);
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        || name.startsWith(".gavel-")
        || (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
            && List.of(nextDigest, digests.getOrDefault(name, ""))
                .contains(Key.of(Data.of(file)).hex()))) {
      Files.deleteIfExists(file);
      return Optional.empty();
    }
    Path aside = placeAside(name);
    move(file, aside);
    return Optional.of(aside);
  }

  /**
   * Such as gradebook-edited.csv or students-edited-2/kim.html. Inside students/ a copy would be
   * handed back, and inside sources/ it would be taken for copied work.
   */
  private Path placeAside(String name) {
    for (int number = 1; ; number++) {
      Path aside =
          root.resolve(
              name.replaceFirst("^[^./]+", "$0-edited" + (number == 1 ? "" : "-" + number)));
      if (!Files.exists(aside, LinkOption.NOFOLLOW_LINKS)) {
        return aside;
      }
    }
  }

  private static void move(Path from, Path to) throws IOException {
    Path folder = to.toAbsolutePath().resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Files.move(from, to);
  }

  private String text(String name) {
    return new String(FileTrees.readUntrusted(root.resolve(name), Integer.MAX_VALUE), UTF_8);
  }
}

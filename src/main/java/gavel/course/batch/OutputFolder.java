package gavel.course.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.BadInputException;
import gavel.core.Causes;
import gavel.core.JudgeException;
import gavel.core.Place;
import gavel.course.roster.Student;
import gavel.store.AtomicFiles;
import gavel.store.Data;
import gavel.store.FileTrees;
import gavel.store.Folders;
import gavel.store.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a batch is written. It keeps a list of its own files, so that it can remove those left from
 * an earlier run, and no others. Safe to write to from several threads.
 */
public final class OutputFolder {
  public static final String PAGES = "students";
  public static final String SOURCES = "sources";
  public static final String APPEALS = "appeals";

  private static final String OWN_FILES = ".gavel-files";

  /** The digest of the gradebook as gavel wrote it. */
  private static final String SEAL = ".gavel-gradebook";

  /** Below the folder, and not hidden unless it is gavel's. */
  private static final Pattern OWN_NAME =
      Pattern.compile(
          "\\.gavel-\\w+|(("
              + PAGES
              + "|"
              + APPEALS
              + ")/|"
              + SOURCES
              + "/([^./\\\\][^/\\\\]*/){2})?[^./\\\\][^/\\\\]*");

  private final Path root;
  private final Set<String> earlier = new TreeSet<>();
  private final Set<String> written = ConcurrentHashMap.newKeySet();

  /** Makes the folder now, so that a mistake in its name does not waste the grading. */
  public OutputFolder(Path root) {
    this.root = root;
    try {
      Files.createDirectories(root.resolve(PAGES));
      if (Files.exists(root.resolve(OWN_FILES))) {
        earlier.addAll(Data.of(root.resolve(OWN_FILES)).text().lines().toList());
      }
      // Until this run has finished, the folder must not pass for a finished shard.
      Files.deleteIfExists(root.resolve(ShardFile.NAME));
    } catch (IOException e) {
      throw new BadInputException(Place.of(root), "cannot be written to: " + Causes.of(e));
    }
  }

  public Path root() {
    return root;
  }

  public void writePage(Student student, Data page) {
    write(PAGES + "/" + student.page(), page::writeTo);
  }

  /**
   * Writes a file that people are tempted to edit. Returns the name under which an edited one was
   * kept.
   */
  public Optional<String> writeKeepingEdits(String name, Data content) {
    Path file = root.resolve(name);
    String fresh = Key.of(content).hex();
    String sealed = new String(FileTrees.readUntrusted(root.resolve(SEAL), fresh.length()), UTF_8);
    Optional<String> kept =
        Optional.of(file)
            .filter(
                old ->
                    Files.isRegularFile(old)
                        && !List.of(fresh, sealed).contains(Key.of(Data.of(old)).hex()))
            .flatMap(
                old ->
                    Stream.iterate(1, number -> number + 1)
                        .map(
                            number ->
                                Folders.stem(old)
                                    + "-edited"
                                    + (number == 1 ? "" : "-" + number)
                                    + "."
                                    + Folders.extension(old))
                        .filter(
                            free -> !Files.exists(root.resolve(free), LinkOption.NOFOLLOW_LINKS))
                        .findFirst());
    try {
      if (kept.isPresent()) {
        AtomicFiles.write(root.resolve(kept.get()), Data.of(file)::writeTo);
      }
    } catch (IOException e) {
      throw new JudgeException("cannot keep a copy of " + file, e);
    }
    write(name, content::writeTo);
    write(SEAL, Data.of(fresh)::writeTo);
    return kept;
  }

  /**
   * For a run on one student: the files of the earlier run stay, apart from those that it replaces.
   */
  public void keepAllBut(Predicate<String> replaced) {
    earlier.stream().filter(replaced.negate()).forEach(written::add);
  }

  public void write(String name, AtomicFiles.Content content) {
    try {
      AtomicFiles.write(root.resolve(name), content);
      written.add(name);
    } catch (IOException e) {
      throw new JudgeException("cannot write " + root.resolve(name), e);
    }
  }

  /** Removes what only an earlier run wrote, such as the page of a student who has left. */
  public void finish() throws IOException {
    for (String name : earlier) {
      if (!written.contains(name) && OWN_NAME.matcher(name).matches()) {
        Path stale = root.resolve(name);
        if (Files.isRegularFile(stale) && !isWrittenInAnotherCase(name, stale)) {
          Files.delete(stale);
          // Fails while other files are left in it.
          if (name.startsWith(SOURCES + "/")) {
            stale.resolveSibling("").toFile().delete();
          }
        }
      }
    }
    AtomicFiles.write(root.resolve(OWN_FILES), String.join("\n", new TreeSet<>(written)) + "\n");
  }

  private boolean isWrittenInAnotherCase(String name, Path file) throws IOException {
    for (String other : written) {
      if (other.equalsIgnoreCase(name) && Files.isSameFile(file, root.resolve(other))) {
        return true;
      }
    }
    return false;
  }
}

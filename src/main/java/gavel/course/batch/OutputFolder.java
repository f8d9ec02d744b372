package gavel.course.batch;

import gavel.core.BadInputException;
import gavel.core.Causes;
import gavel.core.JudgeException;
import gavel.core.Place;
import gavel.course.roster.Student;
import gavel.store.AtomicFiles;
import gavel.store.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Where a batch is written. It keeps a list of its own files, so that it can remove those left from
 * an earlier run, and no others. Safe to write to from several threads.
 */
public final class OutputFolder {
  public static final String PAGES = "students";
  private static final String OWN_FILES = ".gavel-files";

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
      if (!written.contains(name) && name.matches("(" + PAGES + "/)?[^./\\\\][^/\\\\]*")) {
        Path stale = root.resolve(name);
        if (Files.isRegularFile(stale) && !isWrittenInAnotherCase(name, stale)) {
          Files.delete(stale);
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

package gavel.cli;

import gavel.base.BadInputException;
import gavel.problem.Problem;
import gavel.problem.format.files.NamedPath;
import gavel.source.handin.Handin;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Files and folders whose changes {@code --watch} waits for. It looks at their times, which works
 * on every system and over any mount.
 */
final class Watchlist {
  private static final Duration INTERVAL = Duration.ofMillis(100);
  private static final int DEEPEST = 5;

  /** The state of each path before the grade that read it began. */
  private final Map<Path, List<String>> seen = new LinkedHashMap<>();

  void add(Problem problem, List<Path> more) {
    if (!problem.origin().bundled()) {
      add(problem.origin().path());
      problem.origin().secrets().forEach(this::add);
    }
    more.forEach(this::add);
  }

  void add(Handin.Found handin) {
    handin.source().files().forEach(file -> add(handin.folder().resolve(file.name())));
  }

  void add(Path path) {
    seen.computeIfAbsent(path, Watchlist::state);
  }

  /**
   * Returns when something has changed and come to rest, as an editor may save in several steps.
   * False if the thread is interrupted.
   */
  boolean awaitChange() {
    try {
      while (!refresh()) {
        Thread.sleep(INTERVAL.toMillis());
      }
      do {
        Thread.sleep(INTERVAL.toMillis() / 2);
      } while (refresh());
      return true;
    } catch (InterruptedException e) {
      return false;
    }
  }

  private boolean refresh() {
    Map<Path, List<String>> before = Map.copyOf(seen);
    seen.replaceAll((path, old) -> state(path));
    return !seen.equals(before);
  }

  /** Reports and editors' own files are ignored; otherwise each grade would trigger the next. */
  private static List<String> state(Path path) {
    try {
      Stream<Path> files =
          Files.isDirectory(path)
              ? NamedPath.under(
                      path,
                      DEEPEST,
                      name -> !name.matches("(?is).*(\\.(html|xml|md|json|log|class|o|exe)|[~#])"))
                  .stream()
                  .map(NamedPath::path)
              : Stream.of(path);
      return files
          .map(Path::toFile)
          .map(file -> file + " " + file.length() + " " + file.lastModified())
          .toList();
    } catch (BadInputException beingMoved) {
      return List.of();
    }
  }
}

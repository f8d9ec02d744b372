package gavel.author;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Place;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes tests as NAME.in and NAME.ans. However gavel is stopped, no input lacks its answer. */
public final class TestFolder {
  private final Path folder;
  private boolean stopping;

  public TestFolder(Path folder) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException(Place.of(folder), "is a file, but tests need a folder");
    }
    this.folder = folder;
  }

  /** A file that writing this test would replace. */
  public Optional<Path> inTheWayOf(String name) {
    return Stream.of(input(name), answer(name))
        .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
        .findFirst();
  }

  /** Adds a test under the first free name of the form PREFIX-1, and returns its input file. */
  public Path add(String prefix, Data input, Data answer) {
    String name = freeName(prefix, candidate -> inTheWayOf(candidate).isEmpty());
    write(name, input, answer);
    return input(name);
  }

  static String freeName(String prefix, Predicate<String> isFree) {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> prefix + "-" + number)
        .filter(isFree)
        .findFirst()
        .orElseThrow();
  }

  /** Replaces any test of this name. On Ctrl-C the JVM waits until both files are in place. */
  public void write(String name, Data input, Data answer) {
    Thread hook = new Thread(this::stop);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
      try {
        writePair(name, input, answer);
      } finally {
        Runtime.getRuntime().removeShutdownHook(hook);
      }
    } catch (IllegalStateException shuttingDown) {
      throw new CancellationException();
    }
  }

  private synchronized void stop() {
    stopping = true;
  }

  private synchronized void writePair(String name, Data input, Data answer) {
    if (stopping) {
      return;
    }
    try {
      // Tests are found by their inputs, so delete the input first and write it last.
      Files.deleteIfExists(input(name));
      AtomicFiles.write(answer(name), answer::writeTo);
      AtomicFiles.write(input(name), input::writeTo);
    } catch (IOException e) {
      if (Files.isRegularFile(answer(name)) && !Files.isRegularFile(input(name))) {
        FileTrees.delete(answer(name));
      }
      throw new JudgeException("cannot write " + input(name), e);
    }
  }

  private Path input(String name) {
    return folder.resolve(name + ".in");
  }

  private Path answer(String name) {
    return folder.resolve(name + ".ans");
  }
}

package gavel.run.java.jvm;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Resources;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.base.store.Scratch;
import gavel.run.ThreadStacks;
import gavel.source.JarContents;
import gavel.source.Provided;
import gavel.source.SourceFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.Strings;

/**
 * The jars that programs are compiled and run with, as files in one folder that the compiler may
 * read.
 */
public final class Libraries {
  private static final String JUNIT = "junit.jar";

  private final Scratch scratch;
  private final Lazy<Path> folder;
  private final Lazy<Path> junit =
      new Lazy<>(() -> write(JUNIT, Data.of(Resources.bytes(Libraries.class, JUNIT))));
  private final Map<Key, List<Path>> byProvided = new ConcurrentHashMap<>();
  private final AtomicInteger written = new AtomicInteger();

  Libraries(Scratch scratch) {
    this.scratch = scratch;
    folder = new Lazy<>(() -> scratch.newFolder("libraries"));
  }

  public Path folder() {
    return folder.get();
  }

  /** The provided libraries, and then a jar of compiled code. */
  public List<Path> classPath(Provided provided, Path code) {
    return Stream.concat(classPath(provided).stream(), Stream.of(code)).toList();
  }

  public List<Path> classPath(Provided provided) {
    return byProvided.computeIfAbsent(provided.key(), key -> writeClassPath(provided));
  }

  /**
   * A course's own Hamcrest comes before the one in gavel's JUnit, but its own JUnit comes after.
   */
  private List<Path> writeClassPath(Provided provided) {
    Map<String, Data> loose = new TreeMap<>();
    List<Path> paths = new ArrayList<>();
    List<Path> ownJUnit = new ArrayList<>();
    for (SourceFile file : provided.libraries()) {
      if (Strings.CI.endsWith(file.name(), ".jar")) {
        (holdsJUnit(file) ? ownJUnit : paths).add(write("provided.jar", file.content()));
      } else {
        loose.put(file.name(), file.content());
      }
    }
    provided.data().forEach(file -> loose.put(file.name(), file.content()));
    if (!loose.isEmpty()) {
      paths.add(0, jar(newPath("provided.jar"), loose));
    }
    if (provided.requirements().usesJUnit()) {
      paths.add(junit.get());
    }
    paths.addAll(ownJUnit);
    return List.copyOf(paths);
  }

  /** Classes go into a jar, because its names are UTF-8 whatever the file system's are. */
  public Path jarOfClasses(Map<String, byte[]> classes) {
    Map<String, Data> entries = new TreeMap<>();
    classes.forEach(
        (name, bytes) ->
            entries.put(name.replace('.', '/') + ".class", Data.of(ThreadStacks.divisible(bytes))));
    return jar(scratch.newFile("program.jar", Data.EMPTY), entries);
  }

  private static Path jar(Path file, Map<String, Data> entries) {
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (Map.Entry<String, Data> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        entry.getValue().writeTo(zip);
      }
      return file;
    } catch (IOException e) {
      FileTrees.delete(file);
      throw new JudgeException("cannot write " + file, e);
    }
  }

  private static boolean holdsJUnit(SourceFile jar) {
    return JarContents.classes(jar).stream()
        .anyMatch(name -> name.startsWith("org.junit.") || name.startsWith("org.opentest4j."));
  }

  private Path write(String name, Data content) {
    Path file = newPath(name);
    try {
      content.writeTo(file);
      return file;
    } catch (IOException e) {
      FileTrees.delete(file);
      throw new JudgeException("cannot write " + file, e);
    }
  }

  private Path newPath(String name) {
    return folder().resolve(written.incrementAndGet() + "-" + name);
  }
}

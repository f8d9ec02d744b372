package gavel.run.java.jvm;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Resources;
import gavel.base.store.Data;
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
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * The jars that programs are compiled and run with, as files in one folder that the compiler may
 * read.
 */
public final class Libraries {
  private static final String JUNIT = "junit.jar";

  private final Lazy<Path> folder;
  private final Lazy<Path> junit =
      new Lazy<>(() -> write(JUNIT, Data.of(Resources.bytes(Libraries.class, JUNIT))));
  private final Map<Key, List<Path>> byProvided = new ConcurrentHashMap<>();
  private final AtomicInteger written = new AtomicInteger();

  Libraries(Scratch scratch) {
    folder = new Lazy<>(() -> scratch.newFolder("libraries"));
  }

  public Path folder() {
    return folder.get();
  }

  /** A course's own Hamcrest outranks the one that comes with JUnit, but its own JUnit does not. */
  public List<Path> classPath(Provided provided) {
    return byProvided.computeIfAbsent(
        provided.key(),
        key -> {
          Map<Boolean, List<SourceFile>> isJar =
              provided.libraries().stream()
                  .collect(
                      Collectors.partitioningBy(
                          file -> file.name().toLowerCase(Locale.ROOT).endsWith(".jar")));
          Map<Boolean, List<SourceFile>> isJUnit =
              isJar.getOrDefault(true, List.of()).stream()
                  .collect(Collectors.partitioningBy(Libraries::holdsJUnit));
          List<Path> paths = new ArrayList<>();
          Map<String, Data> loose = new TreeMap<>();
          Stream.concat(isJar.getOrDefault(false, List.of()).stream(), provided.data().stream())
              .forEach(file -> loose.put(file.name(), file.content()));
          if (!loose.isEmpty()) {
            paths.add(jar(newPath("provided.jar"), loose));
          }
          isJUnit
              .getOrDefault(false, List.of())
              .forEach(jar -> paths.add(write("provided.jar", jar.content())));
          if (provided.requirements().usesJUnit()) {
            paths.add(junit.get());
          }
          isJUnit
              .getOrDefault(true, List.of())
              .forEach(jar -> paths.add(write("provided.jar", jar.content())));
          return List.copyOf(paths);
        });
  }

  /** Classes go into a jar, because its names are UTF-8 whatever the file system's are. */
  public static Path jarOfClasses(Path file, Map<String, byte[]> classes) {
    Map<String, Data> entries = new TreeMap<>();
    classes.forEach(
        (name, bytes) ->
            entries.put(name.replace('.', '/') + ".class", Data.of(ThreadStacks.divisible(bytes))));
    return jar(file, entries);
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
      throw new JudgeException("cannot write " + file, e);
    }
  }

  private Path newPath(String name) {
    return folder().resolve(written.incrementAndGet() + "-" + name);
  }
}

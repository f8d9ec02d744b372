package gavel.run.java.jvm;

import static java.util.Objects.requireNonNull;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Resources;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.base.store.Scratch;
import gavel.run.ThreadStacks;
import gavel.source.Provided;
import gavel.source.SourceFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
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

  /**
   * A problem's libraries, in the order in which they are searched.
   *
   * @param hasOnlyJUnit whether the problem adds nothing to gavel's JUnit but JUnit 4 and Hamcrest
   * @param agent the jar that lets Mockito change classes. It cannot attach itself in the sandbox
   */
  public record ClassPath(
      List<Path> jars,
      boolean hasOnlyJUnit,
      boolean hasMockito,
      Optional<Path> agent,
      Optional<Path> lombok) {}

  private final Scratch scratch;
  private final Lazy<Path> folder;
  private final Lazy<Path> junit =
      new Lazy<>(() -> write(JUNIT, Data.of(Resources.bytes(Libraries.class, JUNIT))));
  private final Map<Key, ClassPath> byProvided = new ConcurrentHashMap<>();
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
    return Stream.concat(of(provided).jars().stream(), Stream.of(code)).toList();
  }

  public ClassPath of(Provided provided) {
    return byProvided.computeIfAbsent(provided.key(), key -> writeClassPath(provided));
  }

  /**
   * A course's JUnit is used if it has its own launcher. Otherwise gavel's comes before the
   * course's, apart from a JUnit 4 that it can launch, and Hamcrest.
   */
  private ClassPath writeClassPath(Provided provided) {
    Map<String, Data> loose = new TreeMap<>();
    Map<Path, Set<String>> contents = new LinkedHashMap<>();
    for (SourceFile file : provided.libraries()) {
      if (Strings.CI.endsWith(file.name(), ".jar")) {
        contents.put(
            write(file.simpleName().replaceAll("[^\\w.-]", "_"), file.content()),
            provided.classesOf(file));
      } else {
        loose.put(file.name(), file.content());
      }
    }
    boolean isTested = provided.requirements().unit().isUsed();
    provided.data().forEach(file -> loose.put(file.name(), file.content()));
    List<Path> jars = new ArrayList<>(contents.keySet());
    Function<String, Optional<Path>> holding =
        type ->
            contents.entrySet().stream()
                .filter(jar -> jar.getValue().contains(type))
                .map(Map.Entry::getKey)
                .findFirst();
    if (isTested && holding.apply("org.junit.platform.launcher.Launcher").isEmpty()) {
      List<Path> outranked =
          jars.stream().filter(jar -> isOutranked(requireNonNull(contents.get(jar)))).toList();
      jars.removeAll(outranked);
      jars.add(junit.get());
      jars.addAll(outranked);
    }
    if (!loose.isEmpty()) {
      jars.add(jar(newPath("provided.jar"), loose));
    }
    return new ClassPath(
        List.copyOf(jars),
        contents.values().stream()
            .flatMap(Set::stream)
            .allMatch(
                name ->
                    name.matches(
                        "(org\\.hamcrest|junit|org\\.junit(?!\\.(jupiter|platform)))\\..*")),
        holding.apply("org.mockito.Mockito").isPresent(),
        holding.apply("net.bytebuddy.agent.Installer"),
        holding.apply("lombok.Data"));
  }

  /** The first class came with JUnit 4.12, the oldest that the JUnit Platform runs. */
  private static boolean isOutranked(Set<String> classes) {
    return !classes.contains("org.junit.runners.model.TestTimedOutException")
        && classes.stream()
            .anyMatch(name -> name.matches("(org\\.(junit|opentest4j)|junit\\.framework)\\..*"));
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

package gavel.problem.format.project;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Causes;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.SafeText;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.problem.format.files.Boundary;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A project's files. It notes all that is read, so that a stored answer can be checked later. */
final class ProjectFiles {
  private static final ByteSize LARGEST = ByteSize.megabytes(8);

  private final Path typed;
  private final Path root;
  private final Boundary boundary;
  private final Map<String, String> inputs = new TreeMap<>();

  ProjectFiles(Path folder) {
    typed = folder;
    root = Boundary.real(folder);
    boundary = new Boundary(root, new Diagnostics());
  }

  Path root() {
    return root;
  }

  Map<String, String> inputs() {
    return inputs;
  }

  /** Whether an input is neither a jar, nor a folder of jars, nor above the project. */
  static boolean isOwnBuildFile(String input) {
    return !input.endsWith(".jar") && !input.endsWith("/") && !input.startsWith("../");
  }

  /** Changes when an input does: a build file's text, a folder's list of jars, a jar's presence. */
  String fingerprint(String input) {
    Path path = root.resolve(input);
    if (input.endsWith("/")) {
      return Key.of(jarsUnder(path).stream().map(this::name).toList()).hex();
    }
    if (input.endsWith(".jar")) {
      return Files.isRegularFile(path) + (isInside(path) ? "" : path.normalize().toString());
    }
    return read(path).map(text -> Key.of(text).hex()).orElse("");
  }

  /** Notes that the answer depends on a file, or on its absence. */
  void note(Path file) {
    inputs.computeIfAbsent(name(file), this::fingerprint);
  }

  Optional<String> text(Path file) {
    note(file);
    return read(file);
  }

  /** Lists the jars at any depth in a folder. */
  List<Path> jarsIn(Path folder, Place place) {
    inputs.computeIfAbsent("./" + folder(folder, place), this::fingerprint);
    return jarsUnder(folder);
  }

  /** Whether a jar that the build names is there. It may lie outside the project. */
  boolean hasJar(Path jar, Place place) {
    if (!Folders.extension(jar).equals("jar")) {
      requireInside(jar, place);
    }
    note(jar);
    return Files.isRegularFile(jar);
  }

  /** Names a folder as {@link JavaProject} does. One outside the project is refused. */
  String folder(Path folder, Place place) {
    requireInside(folder, place);
    return name(folder).isEmpty() ? "" : name(folder) + "/";
  }

  /** Resolves a path that a build file gives, which may have been written on Windows. */
  static Path resolve(Path base, String written, Place place) {
    try {
      return base.resolve(written.strip().replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      throw new BadInputException(place, "'" + SafeText.escapeLine(written) + "' is not a path");
    }
  }

  /** Reads text in the format of a properties file. */
  static Map<String, String> properties(String text, Place place) {
    Properties read = new Properties();
    try {
      read.load(new StringReader(text));
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException(place, "not valid properties: " + Causes.of(e));
    }
    Map<String, String> sorted = new TreeMap<>();
    read.stringPropertyNames().forEach(name -> sorted.put(name, read.getProperty(name).strip()));
    return sorted;
  }

  boolean hasCode(JavaProject.Module module) {
    return Stream.concat(module.sources().stream(), module.tests().stream())
        .anyMatch(folder -> Files.isDirectory(root.resolve(folder)));
  }

  /** A path that does not exist is inside if the nearest folder above it is. */
  boolean isInside(Path path) {
    Path existing = path.normalize();
    while (existing != null && !Files.exists(existing)) {
      existing = existing.getParent();
    }
    return existing != null && path.normalize().startsWith(root) && boundary.holds(existing);
  }

  Path relativeIfInside(Path path) {
    return path.startsWith(root) ? root.relativize(path) : path;
  }

  /** A place for a message, with the project's folder as the user typed it. */
  Place place(Path file, int line) {
    return new Place(
        (file.startsWith(root) ? typed.resolve(name(file)) : file).toString(), Math.max(0, line));
  }

  /** The reverse of {@link #place}: names the file from the project's root. */
  Place fromRoot(Place place) {
    Path file = Path.of(place.file());
    boolean inside = file.isAbsolute() == typed.isAbsolute();
    return new Place(name(inside ? root.resolve(typed.relativize(file)) : file), place.line());
  }

  void requireInside(Path path, Place place) {
    if (!isInside(path)) {
      String how = path.normalize().startsWith(root) ? ", through a link" : "";
      throw new BadInputException(
          place, "'" + relativeIfInside(path.normalize()) + "' leads outside " + root + how);
    }
  }

  private String name(Path path) {
    return root.relativize(path.normalize()).toString().replace(File.separatorChar, '/');
  }

  private Optional<String> read(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try {
      if (Files.size(file) > LARGEST.bytes()) {
        throw new BadInputException(
            place(file, 0), "is larger than " + LARGEST + ", the limit for a build file");
      }
      byte[] bytes = Files.readAllBytes(file);
      // Windows PowerShell saves UTF-16, whose byte order mark starts with FF or FE.
      boolean wide = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE;
      String text = new String(bytes, wide ? UTF_16 : UTF_8);
      return Optional.of(text.replace("\uFEFF", "").replaceAll("\r\n?", "\n"));
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  private static List<Path> jarsUnder(Path folder) {
    List<Path> jars = new ArrayList<>();
    for (Path entry : Folders.list(folder)) {
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        jars.addAll(jarsUnder(entry));
      } else if (Folders.name(entry).endsWith(".jar")) {
        jars.add(entry);
      }
    }
    return jars;
  }
}

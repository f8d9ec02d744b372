package gavel.base;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds programs on the user's PATH. */
public final class SearchPath {
  private SearchPath() {}

  /** Every match, in the order of the names and then of the PATH. */
  public static List<Path> find(List<String> names, Map<String, String> environment) {
    return find(names, environment, List.of());
  }

  /**
   * Also in {@code more} folders, which may start with ~, and have * for the newest of several
   * versions.
   */
  public static List<Path> find(
      List<String> names, Map<String, String> environment, List<String> more) {
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    List<File> folders =
        Stream.concat(
                Stream.of(
                        environment
                            .getOrDefault("PATH", environment.getOrDefault("Path", ""))
                            .split(File.pathSeparator, -1))
                    .map(File::new),
                more.stream()
                    .flatMap(
                        folder ->
                            versions(folder.startsWith("~") ? home + folder.substring(1) : folder)))
            // A relative entry of the PATH could lead into a student's folder.
            .filter(File::isAbsolute)
            .toList();
    return names.stream()
        .flatMap(
            name ->
                folders.stream()
                    .flatMap(
                        folder ->
                            Stream.of(name + ".exe", name).map(file -> new File(folder, file))))
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath)
        .toList();
  }

  private static Stream<File> versions(String pattern) {
    String[] parts = pattern.split("/\\*/", 2);
    return parts.length == 1
        ? Stream.of(new File(pattern))
        : Stream.ofNullable(new File(parts[0]).list())
            .flatMap(Stream::of)
            .sorted((one, other) -> NaturalOrder.compare(other, one))
            .map(version -> new File(new File(parts[0], version), parts[1]));
  }
}

package gavel.core;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds programs on the user's PATH. */
public final class SearchPath {
  private SearchPath() {}

  /** Every match, in the order of the names and then of the PATH. */
  public static List<Path> find(List<String> names, Map<String, String> environment) {
    List<String> folders =
        List.of(
            environment
                .getOrDefault("PATH", environment.getOrDefault("Path", ""))
                .split(File.pathSeparator, -1));
    return names.stream()
        .flatMap(
            name ->
                folders.stream()
                    .flatMap(
                        folder -> Stream.of(name, name + ".exe").map(Path.of(folder)::resolve)))
        // A relative entry of the PATH could lead into a student's folder.
        .filter(file -> file.isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file))
        .toList();
  }
}

package gavel.problem;

import gavel.core.BadInputException;
import gavel.core.Diagnostics;
import gavel.program.Workbench;
import gavel.yaml.Node;
import gavel.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells which format a path is in, and hands it to that format's reader. */
final class Loader {
  private final Workbench workbench;

  Loader(Workbench workbench) {
    this.workbench = workbench;
  }

  static boolean isProblem(Path path) {
    return descriptor(path).isPresent()
        || (Files.isDirectory(path) && !PlainFolder.tests(path).isEmpty());
  }

  /** The YAML file that a path is or holds. */
  static Optional<Path> descriptor(Path path) {
    Stream<Path> candidates =
        Files.isDirectory(path)
            ? Stream.of(DescriptorReader.FILE_NAME, "problem.yml").map(path::resolve)
            : Stream.of(path)
                .filter(file -> Set.of("yaml", "yml").contains(Folders.extension(file)));
    return candidates.filter(Files::isRegularFile).findFirst();
  }

  Problem load(Path path, boolean bundled) {
    Optional<Path> descriptor = descriptor(path);
    if (descriptor.isEmpty()) {
      return PlainFolder.read(path, Folders.name(path.toAbsolutePath().normalize()), path);
    }
    Diagnostics diagnostics = new Diagnostics();
    Node.Mapping keys =
        Yaml.read(descriptor.get(), diagnostics)
            .asMapping(diagnostics)
            .orElseThrow(() -> new BadInputException(diagnostics.errors()));
    return DescriptorReader.read(
        descriptor.get(), keys, bundled, workbench.languages(), diagnostics);
  }
}

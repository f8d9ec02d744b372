package gavel.problem.format.icpc;

import gavel.base.JudgeException;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Folders;
import gavel.base.store.Scratch;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.ProblemFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Gets a package's programs ready to be read as sources. */
final class IcpcPrograms {
  private static final int DEEPEST = 8;
  private static final int MOST_FILES = 5000;

  private final ProblemFolder files;
  private final Scratch scratch;
  private final Set<String> constants;

  IcpcPrograms(ProblemFolder files, IcpcMetadata metadata, Scratch scratch) {
    this.files = files;
    this.scratch = scratch;
    this.constants = metadata.keys().section("constants", any -> true).names();
  }

  /**
   * Links in a source are never followed, so a folder that has links is replaced by a copy without
   * them.
   *
   * @param faults is told why the program cannot be used as it is
   */
  Path usable(Path program, Consumer<String> faults) {
    List<Path> parts = new ArrayList<>();
    collect(program, DEEPEST, parts, faults);
    for (Path part : parts) {
      constantIn(part)
          .ifPresent(
              name ->
                  faults.accept(
                      IcpcFiles.UNSUPPORTED
                          + "constants, such as {{"
                          + name
                          + "}} in "
                          + Folders.name(part)));
    }
    if (!Files.isDirectory(program)
        || parts.stream()
            .allMatch(
                part ->
                    Boundary.real(part)
                        .equals(Boundary.real(program).resolve(program.relativize(part))))) {
      return program;
    }
    Path copy = scratch.newFolder("program").resolve(Folders.name(program));
    try {
      for (Path part : parts) {
        AtomicFiles.write(copy.resolve(program.relativize(part)), out -> Files.copy(part, out));
      }
    } catch (IOException e) {
      throw new JudgeException("cannot copy " + program, e);
    }
    return copy;
  }

  private Optional<String> constantIn(Path file) {
    String text = constants.isEmpty() ? "" : IcpcFiles.text(file);
    return constants.stream()
        .filter(name -> text.contains("{{" + name + "}}") || text.contains("{{" + name + "."))
        .findFirst();
  }

  private void collect(Path path, int depth, List<Path> parts, Consumer<String> faults) {
    if (!files.boundary().holds(path)) {
      faults.accept("the link " + Folders.name(path) + " leads nowhere inside the package");
    } else if (Files.isRegularFile(path)) {
      parts.add(path);
    } else if (depth > 0 && parts.size() < MOST_FILES) {
      Folders.list(path).forEach(entry -> collect(entry, depth - 1, parts, faults));
    }
  }
}

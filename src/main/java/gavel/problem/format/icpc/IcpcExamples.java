package gavel.problem.format.icpc;

import gavel.base.store.Folders;
import gavel.problem.Example;
import gavel.problem.ExpectedResult;
import gavel.problem.format.files.ExampleFolders;
import gavel.problem.format.files.ProblemFolder;
import gavel.problem.format.files.ReadingContext;
import gavel.source.Runnability;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads a package's submissions/ folder. */
final class IcpcExamples {
  private IcpcExamples() {}

  static List<Example> read(
      ProblemFolder files, IcpcPrograms programs, IcpcExpectations expectations) {
    List<Example> examples = new ArrayList<>();

    for (Path folder : files.optional("submissions").map(IcpcFiles::list).orElse(List.of())) {
      int withoutExpectation = 0;
      for (Path path : files.boundary().holds(folder) ? IcpcFiles.list(folder) : List.<Path>of()) {
        if (!ExampleFolders.mayBeProgram(path)) {
          continue;
        }
        List<String> faults = new ArrayList<>();
        Path usable = programs.usable(path, faults::add);
        faults.forEach(fault -> files.warning(path, "is left out: " + fault));
        if (faults.isEmpty()) {
          String name = Folders.name(folder) + "/" + Folders.name(path);
          Optional<ExpectedResult> expected = expectations.of(Folders.name(folder), name, usable);
          expected.ifPresent(made -> examples.add(new Example(name, usable, made)));
          withoutExpectation += expected.isEmpty() ? 1 : 0;
        }
      }
      if (withoutExpectation > 0) {
        files.warning(
            folder,
            "has no expected verdict in the package format, so "
                + withoutExpectation
                + " of its submissions "
                + (withoutExpectation == 1 ? "is" : "are")
                + " left out");
      }
    }
    return examples;
  }

  /**
   * Picks an accepted submission that can run here. Java is preferred: it is always installed, and
   * is the quickest to run many times.
   */
  static Optional<Path> reference(List<Example> examples, ReadingContext context) {
    List<String> preferred = List.of("java", "cpp", "cc", "c");
    return examples.stream()
        .filter(example -> example.expected().isAccepted())
        .map(Example::path)
        .sorted(
            Comparator.comparingInt(
                path ->
                    Math.floorMod(
                        preferred.indexOf(Folders.extension(path)), preferred.size() + 1)))
        .filter(
            path ->
                Runnability.obstacle(path, context.languages(), context.isInstalled()).isEmpty())
        .findFirst();
  }
}

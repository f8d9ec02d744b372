package gavel.problem.format;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.problem.format.files.TestFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The formats that gavel recognises but does not read. Reading one as a plain folder would lose its
 * checker and its points.
 */
final class ForeignFormats {
  private static final String DESCRIBE =
      "write a problem.yaml that names its tests with 'files' and 'answers'";

  private record Sign(String file, String message) {}

  private static final List<Sign> SIGNS =
      List.of(
          new Sign(
              "init.yml",
              "is a DMOJ problem, which gavel does not read; unpack its tests, and " + DESCRIBE),
          new Sign("task.yaml", "is a CMS task, which gavel does not read; " + DESCRIBE),
          new Sign("task.yaml.orig", "is a CMS task, which gavel does not read; " + DESCRIBE),
          new Sign(
              "info.toml",
              "is a Library Checker problem, which gavel does not read; run its generate.py, and "
                  + DESCRIBE),
          new Sign(
              "generators/generators.yaml",
              "is the source of a BAPCtools problem, with no secret tests yet; run 'bt generate' there first"));

  private ForeignFormats() {}

  static Optional<BadInputException> refusal(Path folder) {
    return SIGNS.stream()
        .filter(sign -> Files.isRegularFile(folder.resolve(sign.file())))
        .findFirst()
        .filter(
            any ->
                TestFile.find(
                        folder.resolve("data/secret"),
                        Integer.MAX_VALUE,
                        name -> name.endsWith(".in"))
                    .isEmpty())
        .map(sign -> new BadInputException(Place.of(folder.resolve(sign.file())), sign.message()));
  }
}

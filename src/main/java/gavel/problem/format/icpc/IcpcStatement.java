package gavel.problem.format.icpc;

import gavel.base.store.Folders;
import gavel.problem.format.files.ProblemFolder;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A package's statement, if it has one as text. */
final class IcpcStatement {
  private static final Pattern TITLE = Pattern.compile("\\\\problemname\\{([^{}\\n]+)}");

  private IcpcStatement() {}

  /**
   * The statement, in English and in Markdown where there is a choice, followed by the sample
   * exchanges.
   */
  static Optional<String> read(ProblemFolder files) {
    String exchanges =
        inside(files, "data/sample")
            .filter(file -> Folders.extension(file).equals("interaction"))
            .map(
                file ->
                    "\nSample exchange (the judge says '<', the program '>'):\n\n```\n"
                        + IcpcFiles.text(file).strip()
                        + "\n```\n")
            .collect(Collectors.joining());
    return Stream.concat(inside(files, "statement"), inside(files, "problem_statement"))
        .filter(file -> Folders.name(file).matches("problem(\\.[\\w-]+)?\\.(md|tex)"))
        .min(
            Comparator.comparing(
                file -> !Set.of("problem", "problem.en").contains(Folders.stem(file))))
        .or(() -> files.optional("problem.txt"))
        .map(file -> IcpcFiles.text(file) + exchanges);
  }

  static Optional<String> title(String statement) {
    return TITLE.matcher(statement).results().map(title -> title.group(1)).findFirst();
  }

  private static Stream<Path> inside(ProblemFolder files, String folder) {
    return files.optional(folder).stream()
        .flatMap(found -> IcpcFiles.list(found).stream())
        .filter(files.boundary()::holds);
  }
}

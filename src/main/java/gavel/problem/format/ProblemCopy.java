package gavel.problem.format;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.base.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds a problem's own programs in a copy of its files, such as a student's clone. The copy may be
 * incomplete.
 */
public final class ProblemCopy {
  private static final List<String> PROGRAM_KEYS =
      List.of("reference", "generator", "validator", "checker", "interactor", "examples");
  private static final List<String> PACKAGE_FOLDERS =
      List.of(
          "submissions",
          "input_validators",
          "input_format_validators",
          "output_validator",
          "output_validators",
          "generators",
          "graders",
          "include");

  private ProblemCopy() {}

  /**
   * The files and folders that a YAML file names as programs, relative to its folder. None if it
   * describes no problem.
   */
  public static List<String> programsOf(Path yaml) {
    Diagnostics ignored = new Diagnostics();
    Optional<Node.Mapping> read;
    try {
      read = Yaml.read(yaml, ignored).asMapping(ignored);
    } catch (BadInputException noProblem) {
      return List.of();
    }
    boolean hasUsualName = Folders.stem(yaml).equals("problem");
    if (read.filter(Formats::listsTests).isEmpty()) {
      return hasUsualName ? PACKAGE_FOLDERS : List.of();
    }
    String examples =
        "submissions/" + (hasUsualName ? Folders.name(Folders.parent(yaml)) : Folders.stem(yaml));
    Stream<String> named =
        PROGRAM_KEYS.stream()
            .flatMap(key -> read.orElseThrow().get(key).stream())
            .flatMap(
                node ->
                    (node instanceof Node.Mapping tool ? tool.get("program") : Optional.of(node))
                        .stream())
            .flatMap(node -> node.asText(ignored).stream());
    Stream<String> called = read.stream().flatMap(ProblemCopy::generatorsIn);
    return Stream.concat(
            Stream.concat(named, called),
            Stream.of(examples, (hasUsualName ? "../../" : "../") + examples))
        .toList();
  }

  /** The programs of all the 'generate' entries beneath a node. */
  private static Stream<String> generatorsIn(Node node) {
    if (node instanceof Node.Mapping keys) {
      return keys.entries().stream()
          .flatMap(
              entry ->
                  entry.key().equals("generate")
                      ? entry.value().asTexts(new Diagnostics()).stream()
                          .limit(1)
                          .map(line -> StringUtils.substringBefore(line.strip(), " "))
                      : generatorsIn(entry.value()));
    }
    return node instanceof Node.Sequence list
        ? list.items().stream().flatMap(ProblemCopy::generatorsIn)
        : Stream.empty();
  }
}

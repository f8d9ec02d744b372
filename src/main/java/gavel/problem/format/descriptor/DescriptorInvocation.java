package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.yaml.Node;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.problem.format.files.NamedPath;
import gavel.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/**
 * Reads how tests start a program: {@code io}, and a test's {@code args}, {@code given}, {@code
 * creates} and {@code exit}.
 */
public record DescriptorInvocation(DescriptorPaths paths, Diagnostics diagnostics) {
  static final List<String> KEYS = List.of("args", "given", "creates", "exit");
  static final List<String> IO_KEYS = List.of("input", "output");

  private static final int LARGEST_EXIT_CODE = 255;

  NamedFiles io(Node.Mapping descriptor) {
    Optional<Node.Mapping> keys =
        descriptor
            .get("io")
            .flatMap(node -> node.asMapping(diagnostics))
            .map(found -> found.allowOnly(IO_KEYS, diagnostics));
    if (keys.isPresent() && descriptor.get("interactor").isPresent()) {
      diagnostics.error(
          keys.get().place(),
          "an interactive problem talks through standard input and output; remove 'io'");
    }
    Function<String, Optional<String>> name =
        key ->
            keys.flatMap(found -> found.get(key))
                .flatMap(
                    node ->
                        node.asText(diagnostics).flatMap(typed -> fileName(typed, node.place())));
    return new NamedFiles(name.apply("input"), name.apply("output"));
  }

  Invocation read(Node.Mapping keys, boolean checksOutput) {
    List<String> arguments = keys.get("args").map(this::arguments).orElse(List.of());
    String wanted = "an exit code from 0 to " + LARGEST_EXIT_CODE;
    int exitCode =
        keys.get("exit").flatMap(node -> node.as(this::exitCode, wanted, diagnostics)).orElse(0);
    return new Invocation(
        arguments,
        given(keys),
        keys.get("creates").map(this::creates).orElse(List.of()),
        exitCode,
        checksOutput);
  }

  private Optional<Integer> exitCode(String typed) {
    return Optional.of(typed)
        .filter(text -> text.matches("\\d{1,3}"))
        .map(Integer::valueOf)
        .filter(code -> code <= LARGEST_EXIT_CODE);
  }

  public List<SourceFile> given(Node.Mapping test) {
    Node node = test.get("given").orElse(new Node.Sequence(test.place(), List.of()));
    if (node instanceof Node.Mapping files) {
      return named(files).stream()
          .flatMap(file -> file.content().map(data -> new SourceFile(file.name(), data)).stream())
          .toList();
    }
    return DescriptorPaths.listed(node, diagnostics).stream().flatMap(this::copies).toList();
  }

  private List<String> arguments(Node node) {
    if (node instanceof Node.Scalar scalar && StringUtils.containsWhitespace(scalar.text())) {
      diagnostics.error(
          node.place(),
          "'args' is a list, such as [a, b]; for one argument with spaces, write [\"a b\"]");
    }
    List<String> words =
        node instanceof Node.Scalar scalar && scalar.text().isEmpty()
            ? List.of()
            : node.asTexts(diagnostics);
    if (words.stream().anyMatch(word -> word.indexOf('\0') >= 0)) {
      diagnostics.error(node.place(), "an argument cannot hold a NUL character");
    }
    return words;
  }

  /** A program may know a file by its name, or by the path that was typed. */
  private Stream<SourceFile> copies(Node.Scalar typed) {
    Glob glob = Glob.of(typed.text());
    return paths.files(typed.text(), typed.place()).stream()
        .flatMap(
            found -> {
              SourceFile file = found.file();
              boolean isInAFolder = !glob.hasWildcard() && !found.name().equals(glob.rest());
              String asTyped =
                  FilenameUtils.normalize(
                      (isInAFolder ? glob.prefix() + glob.rest() + "/" : glob.prefix())
                          + found.name(),
                      true);
              return Stream.concat(
                      Stream.of(found.name()),
                      Stream.ofNullable(asTyped)
                          .filter(name -> FilenameUtils.getPrefixLength(name) == 0))
                  .distinct()
                  .map(name -> new SourceFile(name, file.content()));
            });
  }

  private List<Invocation.Creation> creates(Node node) {
    if (node instanceof Node.Mapping files) {
      return named(files);
    }
    return DescriptorPaths.listed(node, diagnostics).stream()
        .flatMap(typed -> fileName(typed.text(), typed.place()).stream())
        .map(name -> new Invocation.Creation(name, Optional.empty()))
        .toList();
  }

  /** Reads a mapping from the names of files to their content. */
  private List<Invocation.Creation> named(Node.Mapping files) {
    List<Invocation.Creation> found = new ArrayList<>();
    for (Node.Entry entry : files.entries()) {
      fileName(entry.key(), entry.place())
          .ifPresent(name -> found.add(new Invocation.Creation(name, content(entry.value()))));
    }
    return found;
  }

  /** Text, or {@code {file: PATH}}. */
  private Optional<Data> content(Node node) {
    return node instanceof Node.Mapping keys
        ? file(keys).map(path -> new NamedPath("", path).file().content())
        : node.asText(diagnostics).map(text -> Data.of(text).normalised());
  }

  /** Reads {@code {file: PATH}}. */
  Optional<Path> file(Node.Mapping keys) {
    Optional<Path> path =
        keys.allowOnly(List.of("file"), diagnostics)
            .require("file", diagnostics)
            .flatMap(paths::resolve);
    if (path.filter(Files::isDirectory).isPresent()) {
      diagnostics.error(keys.place(), "'file' must name a file, not a folder");
    }
    return path;
  }

  private Optional<String> fileName(String typed, Place place) {
    Optional<String> name =
        Optional.of(typed.strip())
            .filter(text -> text.indexOf('\0') < 0)
            .map(text -> FilenameUtils.normalize(text, true))
            .filter(
                text ->
                    !text.isEmpty()
                        && !text.endsWith("/")
                        && FilenameUtils.getPrefixLength(text) == 0);
    if (name.isEmpty()) {
      diagnostics.error(
          place, "'" + typed + "' is not the name of a file inside the working folder");
    }
    return name;
  }

  /** A list as it is, or a line that is split at blanks outside quotes. No shell reads it. */
  static List<String> words(Node node, Diagnostics diagnostics) {
    return node instanceof Node.Scalar line
        ? new StringTokenizer(
                line.text(),
                StringMatcherFactory.INSTANCE.splitMatcher(),
                StringMatcherFactory.INSTANCE.quoteMatcher())
            .getTokenList()
        : node.asTexts(diagnostics);
  }
}

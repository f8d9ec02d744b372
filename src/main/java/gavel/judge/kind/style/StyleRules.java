package gavel.judge.kind.style;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.base.yaml.Node;
import gavel.problem.format.descriptor.DescriptorPaths;
import gavel.problem.format.files.Boundary;
import gavel.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A configuration of Checkstyle, as its guest gets it.
 *
 * @param location the name of one of the {@code files}, or of a resource in Checkstyle's jar
 * @param files none for a built-in style
 * @param originals the teacher's files, with the configuration first
 */
record StyleRules(String location, List<SourceFile> files, List<Path> originals) {
  private static final List<String> BUILT_IN = List.of("google", "sun");

  private static final Pattern COMMENT_OR_PROPERTY =
      Pattern.compile("(?s)<!--.*?-->|<property\\s(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>");
  private static final Pattern NAMES_A_FILE =
      Pattern.compile("^<property.*\\sname\\s*=\\s*[\"'](file|headerFile)[\"']", Pattern.DOTALL);
  private static final Pattern VALUE =
      Pattern.compile("(\\s(?:value|default)\\s*=\\s*)([\"'])(.*?)\\2");

  static Optional<StyleRules> read(Node node, DescriptorPaths paths, Diagnostics diagnostics) {
    Optional<String> builtIn =
        node.asText(diagnostics)
            .map(typed -> typed.strip().toLowerCase(Locale.ROOT))
            .filter(BUILT_IN::contains);
    if (builtIn.isPresent()) {
      return Optional.of(new StyleRules("/" + builtIn.get() + "_checks.xml", List.of(), List.of()));
    }
    return node.as(
            typed -> Optional.of(typed).filter(name -> name.contains(".")),
            "google, sun, or a Checkstyle file such as checkstyle.xml",
            diagnostics)
        .flatMap(any -> paths.resolve(node))
        .flatMap(
            file -> {
              if (!Files.isRegularFile(file)) {
                diagnostics.error(node.place(), "'style' must name a file, not a folder");
                return Optional.empty();
              }
              return Optional.of(withItsFiles(file, node.place(), paths));
            });
  }

  /** Gives each file that the configuration names a plain name, and rewrites it to use those. */
  private static StyleRules withItsFiles(Path configuration, Place place, DescriptorPaths paths) {
    List<Path> originals = new ArrayList<>(List.of(configuration));
    Function<MatchResult, String> renamed =
        value ->
            Matcher.quoteReplacement(
                find(new String(value.group(3).getBytes(ISO_8859_1), UTF_8), configuration, paths)
                    .flatMap(file -> paths.resolve(new Node.Scalar(place, file.toString())))
                    .map(
                        file -> {
                          originals.add(file);
                          return value.group(1) + '"' + nameOf(originals.size() - 1) + '"';
                        })
                    .orElse(value.group()));
    // Latin-1 keeps every byte, whichever encoding the XML declares.
    String rewritten =
        COMMENT_OR_PROPERTY
            .matcher(new String(Data.of(configuration).head(Integer.MAX_VALUE), ISO_8859_1))
            .replaceAll(
                tag ->
                    Matcher.quoteReplacement(
                        NAMES_A_FILE.matcher(tag.group()).find()
                            ? VALUE.matcher(tag.group()).replaceAll(renamed)
                            : tag.group()));
    List<SourceFile> files = new ArrayList<>();
    files.add(new SourceFile(nameOf(0), Data.of(rewritten.getBytes(ISO_8859_1))));
    for (int i = 1; i < originals.size(); i++) {
      files.add(new SourceFile(nameOf(i), Data.of(originals.get(i))));
    }
    return new StyleRules(nameOf(0), files, originals);
  }

  private static String nameOf(int index) {
    return "rules-" + index;
  }

  /** A build tool starts relative paths at its project's top, which is some folder further up. */
  private static Optional<Path> find(String value, Path configuration, DescriptorPaths paths) {
    String name = value.replaceFirst("^\\$\\{(config_loc|samedir)}[/\\\\]", "").replace('\\', '/');
    return name.matches("(?s).*[\\p{Cntrl}$:*?<>|\"].*")
        ? Optional.empty()
        : Stream.iterate(
                Boundary.real(configuration).getParent(), Objects::nonNull, Path::getParent)
            .filter(paths.boundary()::holds)
            .map(folder -> folder.resolve(name))
            .filter(Files::isRegularFile)
            .findFirst();
  }

  Key key() {
    return Key.of(Checkstyle.COORDINATES, location, SourceFile.key(files).hex());
  }
}

package gavel.source.handin;

import gavel.source.Language;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Selects the files or folders of a student's that are meant for one problem. */
public final class FileRule {
  /** For a folder that holds nothing but one program. */
  public static final FileRule ANY_PROGRAM = namedAfter(List.of(), true);

  private final List<String> globs;
  private final String wanted;
  private final Predicate<String> test;
  private final boolean takesAnything;

  private FileRule(
      List<String> globs, String wanted, Predicate<String> test, boolean takesAnything) {
    this.globs = List.copyOf(globs);
    this.wanted = wanted;
    this.test = test;
    this.takesAnything = takesAnything;
  }

  /**
   * Globs that match at any depth, unless they start with a slash, and in any letter case.
   *
   * @throws PatternSyntaxException if one is not a glob
   */
  public static FileRule matching(List<String> globs) {
    List<PathMatcher> matchers = globs.stream().flatMap(FileRule::matchers).toList();
    return new FileRule(
        globs,
        "matches " + String.join(" or ", globs),
        path -> matchers.stream().anyMatch(matcher -> matcher.matches(Path.of(fold(path)))),
        false);
  }

  /**
   * A file or folder that has one of a problem's names, whatever its letter case and punctuation.
   *
   * @param onlyProblem whether any program in the folder will do if nothing has such a name
   */
  public static FileRule namedAfter(List<String> names, boolean onlyProblem) {
    Set<String> known = names.stream().map(FileRule::lettersAndDigits).collect(Collectors.toSet());
    return new FileRule(
        List.of(),
        "is named after " + String.join(" or ", names),
        path -> known.contains(lettersAndDigits(FilenameUtils.getBaseName(path))),
        onlyProblem);
  }

  /** The globs as they were typed. There are none when the problem's name decides. */
  public List<String> globs() {
    return globs;
  }

  /**
   * The files that match, or are in a folder that does. A matching folder is ignored if something
   * inside it matches too.
   */
  List<String> select(List<String> files) {
    Map<String, String> matches = new LinkedHashMap<>();
    files.forEach(file -> innermostMatch(file).ifPresent(match -> matches.put(file, match)));
    NavigableSet<String> matched = new TreeSet<>(matches.values());
    matches
        .values()
        .removeIf(
            match ->
                Objects.requireNonNullElse(matched.ceiling(match + "/"), "")
                    .startsWith(match + "/"));
    return List.copyOf(matches.keySet());
  }

  /** Whether the file, or a folder that it is in, has a name that the rule asks for. */
  public boolean matches(String file) {
    return innermostMatch(file).isPresent();
  }

  private Optional<String> innermostMatch(String file) {
    for (int end = file.length(); end > 0; end = file.lastIndexOf('/', end - 1)) {
      if (test.test(file.substring(0, end))) {
        return Optional.of(file.substring(0, end));
      }
    }
    return Optional.empty();
  }

  boolean takesAnything() {
    return takesAnything;
  }

  /** A clause, to append to a message, that says how to name a file so that it is found. */
  String advice(Language language) {
    String plain =
        globs.isEmpty()
            ? ""
            : globs
                .get(0)
                .strip()
                .replaceAll("\\{([^,}]*)[^}]*}|\\[(.)[^\\]]*]", "$1$2")
                .replaceAll("\\*\\*/|^\\.?/|\\.\\*$|/+$", "")
                .replaceAll("(^|/)\\*+(?=\\.|$)", "$1Main")
                .replace("*", "")
                .replace('?', 'x');
    String file = plain.contains(".") ? plain : plain + "." + language.extensions().get(0);
    return plain.isEmpty()
        ? "; give your file, or its folder, that name"
        : "; name your file like "
            + file
            + (globs.get(0).contains("*") ? " (a * stands for any text)" : "");
  }

  /** Completes "no source file ...". */
  String wanted() {
    return wanted;
  }

  @Override
  public String toString() {
    return wanted + (takesAnything ? ", or is the only program" : "");
  }

  private static Stream<PathMatcher> matchers(String typed) {
    String glob = fold(typed.strip()).replace('\\', '/').replaceAll("/+$", "");
    String rooted = glob.replaceFirst("^(\\.?/|\\*\\*/)", "");
    boolean anchored = glob.startsWith("/") || glob.startsWith("./");
    // In Java's globs, "a/**/b" needs a folder in between; people do not expect that.
    return Stream.of(rooted, rooted.replace("/**/", "/"))
        .flatMap(form -> anchored ? Stream.of(form) : Stream.of(form, "**/" + form))
        .map(form -> FileSystems.getDefault().getPathMatcher("glob:" + form));
  }

  private static String lettersAndDigits(String name) {
    return fold(name).replaceAll("[^\\p{L}\\p{N}]", "");
  }

  /** macOS stores Korean and accented names decomposed. */
  private static String fold(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}

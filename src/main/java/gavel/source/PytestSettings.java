package gavel.source;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A project's file of settings for pytest. pytest obeys it; gavel reads only which files are tests,
 * as it must know whose each file is before anything runs.
 */
public record PytestSettings(Optional<SourceFile> file) {
  /** In pytest's order, each with the section that it must have. */
  private static final List<Map.Entry<String, String>> KINDS =
      List.of(
          Map.entry("pytest.toml", ""),
          Map.entry("pytest.ini", ""),
          Map.entry("pyproject.toml", "[tool.pytest"),
          Map.entry("tox.ini", "[pytest]"),
          Map.entry("setup.cfg", "[tool:pytest]"));

  private static final Pattern WORD = Pattern.compile("[^\\s\"',\\[\\]]+");
  private static final Pattern DOCTEST_GLOB =
      Pattern.compile("--doctest-glob[= ]\\\\?[\"']?([^\\s\"'\\\\]+)");

  /** The one that is nearest to the project's top. */
  public static PytestSettings among(List<SourceFile> files) {
    return new PytestSettings(
        KINDS.stream()
            .flatMap(
                kind ->
                    files.stream()
                        .filter(
                            file ->
                                file.simpleName().equals(kind.getKey())
                                    && file.text().contains(kind.getValue())))
            .min(Comparator.comparingInt(file -> StringUtils.countMatches(file.name(), '/'))));
  }

  /** Patterns for the names of files; none if the usual ones hold. */
  public List<String> testFiles() {
    return wordsOf("python_files");
  }

  public List<String> testPaths() {
    return wordsOf("testpaths");
  }

  public List<String> doctestFiles() {
    return DOCTEST_GLOB.matcher(text()).results().map(found -> found.group(1)).toList();
  }

  /** Such tests are in the student's own files, so gavel cannot use them. */
  public boolean runsDoctestsInModules() {
    return text().contains("--doctest-modules");
  }

  /** A value goes on in indented lines, in both INI and TOML as people write it. */
  private List<String> wordsOf(String key) {
    return Pattern.compile("(?m)^" + key + " *=(.*(?:\\n[ \\t].*)*)")
        .matcher(text())
        .results()
        .limit(1)
        .flatMap(value -> WORD.matcher(value.group(1).replaceAll("#.*", "")).results())
        .map(MatchResult::group)
        .toList();
  }

  private String text() {
    return file.map(SourceFile::text).orElse("");
  }
}

package gavel.problem.format.folder;

import gavel.problem.format.files.NamedPath;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Whether a file is an input or an answer, judged by its path.
 *
 * @param key the same for an input and its answer
 */
record TestName(Path file, String path, boolean isInput, String key) {
  private static final String INPUT = "in|inp|input|inputs";
  private static final String ANSWER = "out|outp|output|outputs|ans|answer|answers|expected";

  /** As an extension, more words mean an answer. */
  private static final Pattern ROLE =
      Pattern.compile(
          "(?i)(?<!\\p{L})(?:(?<input>"
              + INPUT
              + ")|"
              + ANSWER
              + ")(?!\\p{L})|(?<=\\.)(?:a|ok|sol|res|exp)$");

  private static final Pattern PLAIN_ENDING = Pattern.compile("(?i)\\.(txt|text|dat|data)$");
  private static final Pattern OTHER_ENDING =
      Pattern.compile(
          "(?i)\\.(?!("
              + INPUT
              + "|"
              + ANSWER
              + "|a|ok|sol|res|exp|txt|text|dat|data)$)\\p{L}[\\p{Alnum}+]*$");

  /**
   * Returns nothing for a file that is neither. The last telling word decides, so in/1.out is an
   * answer.
   */
  static Optional<TestName> of(NamedPath file, Set<String> beside) {
    String path = file.name();
    if (OTHER_ENDING.matcher(path).find()
        || (path.matches("(.*/)?a\\.out") && !beside.contains(path.replaceFirst("out$", "in")))) {
      return Optional.empty();
    }
    String bare = PLAIN_ENDING.matcher(path).replaceFirst("");
    Optional<Boolean> isInput =
        ROLE.matcher(bare)
            .results()
            .reduce((earlier, later) -> later)
            .map(word -> word.group(1) != null)
            .or(() -> Optional.of(true).filter(any -> beside.contains(path + ".a")));
    return isInput.map(
        input ->
            new TestName(
                file.path(),
                path,
                input,
                ROLE.matcher(bare)
                    .replaceAll("")
                    .replaceAll("[._ -]*/[._ /-]*", "/")
                    .replaceAll("([._ -])[._ -]+", "$1")
                    .replaceAll("^[._ /-]+|[._ /-]+$", "")));
  }
}

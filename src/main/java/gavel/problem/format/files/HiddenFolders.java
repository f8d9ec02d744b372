package gavel.problem.format.files;

import gavel.base.store.Folders;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A test is hidden if its name, or that of a folder around it, has the word hidden or secret. */
public final class HiddenFolders {
  private static final String HIDDEN = "hidden";
  private static final String SECRET = "secret";
  private static final String TESTS = "(tests?|cases?|testcases?|data)";
  private static final Pattern HIDING_WORD =
      Pattern.compile("(?i)" + TESTS + "?(" + HIDDEN + "|" + SECRET + "s?)" + TESTS + "?");
  private static final Pattern FILLER = Pattern.compile("(?i)" + TESTS + "|\\P{L}+");

  private HiddenFolders() {}

  /** True for hidden1, secret_big and myHiddenTest, but not for secretary. */
  public static boolean hasHidingWord(String name) {
    // Every test file is asked about, and splitting its name is slow.
    String lower = name.toLowerCase(Locale.ROOT);
    return (lower.contains(HIDDEN) || lower.contains(SECRET))
        && words(name).anyMatch(HIDING_WORD.asMatchPredicate());
  }

  /** True for secret and hidden_tests, but not for secret-santa, which may be a problem's title. */
  public static boolean meansHiddenTests(String name) {
    return hasHidingWord(name)
        && words(name).allMatch(HIDING_WORD.asMatchPredicate().or(FILLER.asMatchPredicate()));
  }

  private static Stream<String> words(String name) {
    return Stream.of(StringUtils.splitByCharacterTypeCamelCase(name));
  }

  /** Whether a folder's name has a hiding word. */
  public static boolean isHidden(Path folder) {
    return names(folder).anyMatch(HiddenFolders::hasHidingWord);
  }

  /** A folder's name and, if it is a link, that of its target. */
  public static Stream<String> names(Path folder) {
    return Stream.of(folder.toAbsolutePath().normalize(), Boundary.real(folder)).map(Folders::name);
  }

  /** Whether a problem's file is hidden by its own name, or by that of a folder around it. */
  public static boolean hides(Path problem, Path file) {
    return hasHidingWord(Folders.name(file)) || liesOnTheWay(problem, file);
  }

  /**
   * Whether a hidden folder lies between a problem's folder and one of its files. Folders further
   * up only say where the problem is kept.
   */
  public static boolean liesOnTheWay(Path problem, Path file) {
    Path start = problem.toAbsolutePath().normalize();
    for (Path folder = file.toAbsolutePath().normalize().getParent();
        folder != null && !start.startsWith(folder);
        folder = folder.getParent()) {
      if (hasHidingWord(Folders.name(folder))) {
        return true;
      }
    }
    return false;
  }
}

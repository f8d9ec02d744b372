package gavel.course.sheet;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Forms in which two spellings of one student are equal. */
public final class Names {
  private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]");
  private static final Pattern LEADING_ZEROS = Pattern.compile("^0+(?=\\d+$)");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private Names() {}

  /** Spreadsheets drop the leading zeros of a number. Brightspace puts a # before it. */
  public static String folded(String name) {
    String lower = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return LEADING_ZEROS
        .matcher(SPACES.matcher(Strings.CS.removeStart(lower.strip(), "#")).replaceAll(" "))
        .replaceAll("");
  }

  /** Letters and digits only, as Canvas writes a name. */
  public static String letters(String name) {
    return NOT_LETTERS.matcher(folded(name)).replaceAll("");
  }

  /** As {@link #letters}, with the last word first: "Jane Doe" as Canvas would write it. */
  public static String lastWordFirst(String name) {
    int space = name.lastIndexOf(' ');
    return letters(name.substring(space + 1) + name.substring(0, space + 1));
  }

  /** Its words in any order, without those that are an id or a username. */
  public static String words(String name) {
    return Stream.of(folded(name).split("[^\\p{L}\\p{M}\\p{N}]+"))
        .filter(word -> !word.isEmpty() && !word.matches(".*\\d.*"))
        .sorted()
        .collect(Collectors.joining(" "));
  }

  /** Some schools have Brightspace put an id or a username before the name. */
  public static String firstWord(String name) {
    return folded(name).replaceFirst("[ _].*", "");
  }
}

package gavel.run;

import gavel.source.Source;
import gavel.source.outline.Habits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Advice on the compile errors that beginners meet. */
public final class CompileHints {
  public static final String VOID_MAIN =
      "main is declared void; write 'int main', and end it with 'return 0;'";

  /** The message for a missing header, in gcc's words and in clang's. */
  private static final Pattern NO_HEADER =
      Pattern.compile("fatal error: (?:(\\S+): No such file|'(\\S+)' file not found)");

  private static final Pattern NEVER_DEFINED =
      Pattern.compile("undefined reference to [`'](?!vtable|typeinfo|main')(.+)'");

  private static final Map<String, String> WINDOWS_HEADERS =
      Map.of(
          "conio.h", "remove it, and the calls of getch and clrscr",
          "windows.h", "remove it, and the calls of Sleep and the like",
          "dos.h", "remove it, and the calls of delay and the like");

  private CompileHints() {}

  /** Hints for a compiler's messages about the source's own files. */
  public static List<String> of(Source source, String messages) {
    List<String> hints = new ArrayList<>();
    headerNotFound(messages)
        .map(header -> header.toLowerCase(Locale.ROOT))
        .filter(WINDOWS_HEADERS::containsKey)
        .ifPresent(
            header ->
                hints.add(
                    header
                        + " is no standard header, and only Windows has it; "
                        + WINDOWS_HEADERS.get(header)));
    NEVER_DEFINED
        .matcher(messages)
        .results()
        .findFirst()
        .ifPresent(
            name ->
                hints.add(
                    name.group(1)
                        + " is used, but never defined; check that its definition is handed in, and has the same spelling and parameters"));
    if (messages.contains("must return")
        && source.units().stream().anyMatch(unit -> Habits.declaresVoidMain(unit.text()))) {
      hints.add(VOID_MAIN);
    }
    if (messages.matches(
        "(?s).*(illegal character: '\\\\ufffd'|unclosed character literal|Non-UTF-8|can't decode byte|stray '\\\\).*")) {
      otherEncoding(source).ifPresent(hints::add);
    }
    return hints;
  }

  /**
   * A missing header in angle brackets, which could be installed. One in quotes is the author's
   * own.
   */
  public static Optional<String> missingHeader(String messages) {
    return headerNotFound(messages)
        .filter(header -> messages.contains("<" + header + ">"))
        .filter(header -> !WINDOWS_HEADERS.containsKey(header.toLowerCase(Locale.ROOT)));
  }

  private static Optional<String> headerNotFound(String messages) {
    return NO_HEADER
        .matcher(messages)
        .results()
        .findFirst()
        .map(found -> found.group(found.group(1) == null ? 2 : 1));
  }

  /** A hint, if one of the source's files is not UTF-8. */
  public static Optional<String> otherEncoding(Source source) {
    return source.files().stream()
        .filter(file -> file.text().indexOf('\uFFFD') >= 0)
        .findFirst()
        .map(
            file ->
                file.name()
                    + " is not saved as UTF-8, so its letters beyond ASCII are misread; save it as UTF-8");
  }
}

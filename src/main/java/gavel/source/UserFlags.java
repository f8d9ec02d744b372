package gavel.source;

import gavel.base.BadInputException;
import gavel.base.store.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a user adds to the build of their own program, with {@code --flag}.
 *
 * @param definesOnlineJudge whether the program sees ONLINE_JUDGE, as it does on a judge
 * @param key goes into the key of everything that is made from the program
 */
public record UserFlags(List<Flag> all, boolean definesOnlineJudge, String key) {
  public static final UserFlags NONE = new UserFlags(List.of(), true, "");

  private static final String ONLINE_JUDGE = "-DONLINE_JUDGE(=.*)?";

  private static final Pattern WITH_A_PATH =
      Pattern.compile("(-I|-L|-isystem|-iquote|-idirafter|-include)\\s*(.*)");

  /**
   * One option.
   *
   * @param path the absolute path of the file or folder that follows it
   */
  public record Flag(String option, Optional<Path> path) {}

  public UserFlags {
    all = List.copyOf(all);
  }

  /**
   * Paths are relative to the current folder, and may be a word of their own.
   *
   * @throws BadInputException if a word is no option, or a path leads nowhere
   */
  public static UserFlags parse(List<String> typed) {
    List<Flag> flags = new ArrayList<>();
    for (Iterator<String> words = typed.iterator(); words.hasNext(); ) {
      String word = words.next();
      Matcher parts = WITH_A_PATH.matcher(word);
      if (parts.matches()) {
        String path = parts.group(2).isEmpty() && words.hasNext() ? words.next() : parts.group(2);
        flags.add(new Flag(parts.group(1), Optional.of(existing(parts.group(1), path))));
      } else if (word.startsWith("-") || (!flags.isEmpty() && !word.isBlank())) {
        flags.add(new Flag(word, Optional.empty()));
      } else {
        throw new BadInputException(
            "--flag needs a compiler's option, as in --flag=-DLOCAL, not '" + word + "'");
      }
    }
    // Only the compiler knows which of the user's files it reads, so nothing that was made from
    // them is taken from the cache.
    boolean readsFiles = flags.stream().anyMatch(flag -> flag.path().isPresent());
    return flags.isEmpty()
        ? NONE
        : new UserFlags(
            flags, true, readsFiles ? UUID.randomUUID().toString() : Key.of(typed).hex());
  }

  private static Path existing(String option, String typed) {
    String subject = "--flag=" + option + typed + ": ";
    boolean isFile = option.equals("-include");
    try {
      // A shell does not expand a tilde in the middle of a word.
      Path path =
          typed.startsWith("~/")
              ? Path.of(System.getProperty("user.home"), typed.substring(2))
              : Path.of(typed);
      if (!typed.isEmpty() && (isFile ? Files.isRegularFile(path) : Files.isDirectory(path))) {
        return path.toRealPath();
      }
    } catch (InvalidPathException | IOException e) {
      throw new BadInputException(subject + e.getMessage());
    }
    throw new BadInputException(subject + "there is no such " + (isFile ? "file" : "folder"));
  }

  /** Unless the user defines it. */
  public UserFlags withoutOnlineJudge() {
    return options().stream().anyMatch(option -> option.matches(ONLINE_JUDGE))
        ? this
        : new UserFlags(all, false, key + " offline");
  }

  public UserFlags without(Predicate<String> unwanted) {
    List<Flag> rest = all.stream().filter(flag -> !unwanted.test(flag.option())).toList();
    return new UserFlags(rest, definesOnlineJudge, key + rest);
  }

  /** Whether this word of one of gavel's own commands is to be left out. */
  public boolean removes(String word) {
    return !definesOnlineJudge && word.matches(ONLINE_JUDGE);
  }

  /** Without their paths. */
  public List<String> options() {
    return all.stream().map(Flag::option).toList();
  }

  /** The files and folders that the compiler must be able to read. */
  public List<Path> paths() {
    return all.stream().flatMap(flag -> flag.path().stream()).toList();
  }

  /** The error for flags with which not even the simplest program compiles. */
  public BadInputException refusedBy(Language language, String why) {
    return new BadInputException(
        "the simplest %s program does not compile with --flag %s: %s"
            .formatted(language.name(), String.join(" ", options()), why));
  }
}

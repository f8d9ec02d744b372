package gavel.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.Data;
import gavel.base.store.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks whether this machine has the language of a program that came with a problem. */
public final class Runnability {
  private static final Pattern PYTHON_2 = Pattern.compile("#!.*python2");

  private Runnability() {}

  /** Why the file or folder cannot be run here, if it cannot. */
  public static Optional<String> obstacle(
      Path program, Languages languages, Predicate<Language> isInstalled) {
    return unknownLanguage(program, languages)
        .or(
            () ->
                languagesOf(files(program), languages)
                    .filter(isInstalled.negate())
                    .findFirst()
                    .map(language -> language.name() + " is not installed"));
  }

  /** As {@link #obstacle}, but without looking for toolchains. */
  public static Optional<String> unknownLanguage(Path program, Languages languages) {
    List<Path> files = files(program);
    if (languagesOf(files, languages).findAny().isEmpty()) {
      return Optional.of(
          files.isEmpty()
              ? "it holds no file"
              : "no language is set up for ." + Folders.extension(files.get(0)) + " files");
    }
    return files.stream().anyMatch(Runnability::isPython2)
        ? Optional.of("it is written in Python 2")
        : Optional.empty();
  }

  private static Stream<Language> languagesOf(List<Path> files, Languages languages) {
    return files.stream()
        .flatMap(file -> languages.forFile(Folders.name(file)).stream())
        .distinct();
  }

  public static List<Path> files(Path program) {
    return Files.isDirectory(program)
        ? Folders.list(program).stream()
            .filter(entry -> !Files.isSymbolicLink(entry))
            .flatMap(entry -> files(entry).stream())
            .toList()
        : List.of(program);
  }

  private static boolean isPython2(Path file) {
    return Folders.extension(file).equals("py")
        && PYTHON_2.matcher(new String(Data.of(file).head(100), UTF_8)).lookingAt();
  }
}

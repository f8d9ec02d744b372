package gavel.language.handin;

import gavel.core.BadInputException;
import gavel.core.Causes;
import gavel.language.Language;
import gavel.language.Languages;
import gavel.language.Source;
import gavel.language.SourceReader;
import gavel.language.outline.Outline;
import gavel.language.outline.Outline.Trait;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds one problem's program among the files that were handed in. Every command finds it this way.
 */
public final class ProgramFinder {
  private static final int MOST_NAMED = 10;
  private static final int MOST_PROGRAMS = 200;
  private static final Pattern ARCHIVE =
      Pattern.compile("(?is).*\\.(zip|rar|7z|tar|t?gz|bz2|xz|egg|alz)");
  private static final Pattern DOCUMENT = Pattern.compile("(?is)(.*)\\.(txt|rtf|docx?|pdf)");

  private final FileListing listing;
  private final Languages languages;
  private final List<Language> allowed;
  private final Map<Language, Gatherer> gatherers = new HashMap<>();

  private ProgramFinder(FileListing listing, Languages languages, List<Language> allowed) {
    this.listing = listing;
    this.languages = languages;
    this.allowed = allowed;
  }

  /**
   * Looks in a folder.
   *
   * @param allowed the languages that the problem takes
   * @throws JudgeException if a file cannot be read
   */
  public static Handin find(
      FileListing listing, FileRule rule, Languages languages, List<Language> allowed) {
    try {
      return new ProgramFinder(listing, languages, allowed).find(rule);
    } catch (BadInputException refusal) {
      return Handin.Unusable.of(HandinStatus.REFUSED, Causes.of(refusal));
    }
  }

  /**
   * The program that starts in a file which the user named.
   *
   * @param isOthers whether a file beside it is someone else's, and so no part of it
   * @throws BadInputException if it is missing, too large or in no language that is allowed
   */
  public static Handin.Found startingIn(
      Path file, Predicate<Path> isOthers, Languages languages, List<Language> allowed) {
    Source alone = SourceReader.readFile(file, languages);
    if (!allowed.contains(alone.language())) {
      throw new BadInputException(wrongLanguage(file.toString(), alone.language(), allowed));
    }
    if (Files.isSymbolicLink(file) || !file.getFileSystem().equals(FileSystems.getDefault())) {
      return Handin.Found.alone(file, alone);
    }
    Path root = file.toAbsolutePath().normalize().resolveSibling("");
    String path = alone.name();
    // A class in a package may need others from the folders above its own.
    String inPackage = Outline.of(path, alone.units().get(0).text()).packageFolder();
    if (!inPackage.isEmpty() && root.endsWith(inPackage)) {
      root = root.resolve(inPackage.replaceAll("[^/]+", "..")).normalize();
      path = inPackage + path;
    }
    FileListing around = FileListing.around(root, path, alone.language());
    String start = path;
    Gathered program =
        new Gatherer(
                around.without(
                    other -> !other.equals(start) && isOthers.test(around.root().resolve(other))),
                alone.language())
            .from(start);
    return new Handin.Found(
        alone.name(),
        root.resolve(program.folder()),
        program.read().named(alone.name()),
        List.of());
  }

  /**
   * The program in a file or a folder, in any language.
   *
   * @throws BadInputException if there is no single one
   */
  public static Source anyAt(Path location, Languages languages) {
    Handin.Found found =
        Files.isDirectory(location)
            ? find(
                    FileListing.ofFolder(location, languages),
                    FileRule.ANY_PROGRAM,
                    languages,
                    languages.all())
                .require(location)
            : startingIn(location, file -> false, languages, languages.all());
    return found.source();
  }

  private Handin find(FileRule rule) {
    List<String> sources =
        listing.paths().stream()
            .filter(path -> languages.forFile(path).filter(allowed::contains).isPresent())
            .toList();
    List<String> matches = rule.select(sources);
    List<String> scope = matches.isEmpty() && rule.takesAnything() ? sources : matches;
    if (scope.isEmpty()) {
      return nothingToGrade(rule, sources);
    }
    List<Gathered> inScope = programs(scope);
    List<Gathered> all =
        new ArrayList<>(
            rule.takesAnything() && !scope.equals(sources) ? programs(sources) : inScope);
    all.addAll(inScope.isEmpty() ? gather(matches) : List.of());
    Choice choice = new Choice(inScope.isEmpty() ? withoutAStart(scope, sources, rule) : inScope);
    if (choice.best().size() > 1) {
      Optional<Language> shared =
          Optional.of(choice.best().get(0).language())
              .filter(
                  first -> choice.best().stream().map(Gathered::language).allMatch(first::equals));
      return new Handin.Unusable(
          HandinStatus.AMBIGUOUS,
          choice.best().size() + " candidates: " + namedStarts(choice.best()) + "; keep only one",
          shared);
    }
    Gathered best = choice.best().get(0);
    List<String> doubts = new ArrayList<>();
    List<Gathered> rivals = choice.rivals(all);
    if (!rivals.isEmpty()) {
      doubts.add(
          "graded "
              + best.start().path()
              + " because "
              + choice
                  .reason()
                  .orElse(
                      inScope.isEmpty() || matches.isEmpty()
                          ? "it has a start"
                          : "it " + rule.wanted())
              + ", though "
              + namedStarts(rivals)
              + " could have been meant");
    }
    unreadable(rule).ifPresent(doubts::add);
    return new Handin.Found(
        best.start().path(), listing.root().resolve(best.folder()), best.read(), doubts);
  }

  private List<Gathered> programs(List<String> paths) {
    return gather(
        paths.stream()
            .map(path -> gatherer(path).file(path))
            .filter(file -> file.has(Trait.STARTS) && !file.has(Trait.UNIT_TEST))
            .map(Candidate::path)
            .toList());
  }

  /**
   * The files that are named for the problem may be helpers of the program. With no start anywhere,
   * the compiler is to say what is wrong with them.
   */
  private List<Gathered> withoutAStart(List<String> scope, List<String> sources, FileRule rule) {
    List<Gathered> users =
        programs(sources).stream()
            .filter(
                program ->
                    rule.takesAnything()
                        || program.files().stream().anyMatch(file -> scope.contains(file.path())))
            .filter(program -> !program.start().isATest())
            .toList();
    boolean isRefused =
        scope.stream().anyMatch(path -> gatherer(path).file(path).obstacle().isPresent());
    return users.isEmpty() || isRefused ? gather(scope) : users;
  }

  private List<Gathered> gather(List<String> starts) {
    return starts.stream().limit(MOST_PROGRAMS).map(path -> gatherer(path).from(path)).toList();
  }

  private Gatherer gatherer(String path) {
    return gatherers.computeIfAbsent(
        languages.forFile(path).orElseThrow(), language -> new Gatherer(listing, language));
  }

  private Handin nothingToGrade(FileRule rule, List<String> sources) {
    List<String> anyLanguage =
        listing.paths().stream().filter(path -> languages.forFile(path).isPresent()).toList();
    Optional<String> refusal =
        (rule.takesAnything() ? anyLanguage : rule.select(anyLanguage))
            .stream()
                .findFirst()
                .map(path -> wrongLanguage(path, languages.forFile(path).orElseThrow(), allowed))
                .or(() -> unreadable(rule));
    if (refusal.isPresent()) {
      return Handin.Unusable.of(HandinStatus.REFUSED, refusal.get());
    }
    String reason =
        sources.isEmpty() ? "there is no source file" : "no source file " + rule.wanted();
    List<String> present = sources.isEmpty() ? listing.paths() : sources;
    return Handin.Unusable.of(
        HandinStatus.MISSING,
        present.isEmpty() ? reason : reason + "; there is only " + named(present));
  }

  /** Names the files that may hold the program in a form that gavel cannot read. */
  private Optional<String> unreadable(FileRule rule) {
    List<String> found =
        listing.paths().stream()
            .filter(path -> ARCHIVE.matcher(path).matches() || isSourceSavedAsDocument(path, rule))
            .toList();
    return found.isEmpty()
        ? Optional.empty()
        : Optional.of(named(found) + " could not be read; hand in source files, or a zip of them");
  }

  private boolean isSourceSavedAsDocument(String path, FileRule rule) {
    Matcher parts = DOCUMENT.matcher(path);
    return parts.matches()
        && languages.forFile(parts.group(1)).isPresent()
        && (rule.takesAnything() || !rule.select(List.of(parts.group(1))).isEmpty());
  }

  private static String namedStarts(List<Gathered> programs) {
    return named(programs.stream().map(program -> program.start().path()).toList());
  }

  private static String named(List<String> paths) {
    String first = paths.stream().limit(MOST_NAMED).collect(Collectors.joining(", "));
    return paths.size() > MOST_NAMED
        ? first + " and " + (paths.size() - MOST_NAMED) + " more"
        : first;
  }

  private static String wrongLanguage(String file, Language language, List<Language> allowed) {
    return file
        + " is "
        + language.name()
        + ", but this problem takes only "
        + allowed.stream().map(Language::name).collect(Collectors.joining(" or "));
  }
}

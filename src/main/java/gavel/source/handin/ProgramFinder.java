package gavel.source.handin;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.source.Language;
import gavel.source.Provided;
import gavel.source.Source;
import gavel.source.SourceReader;
import gavel.source.outline.Outline.Trait;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds one problem's program among the files that were handed in. Every command uses this class.
 */
public final class ProgramFinder {
  private static final int MOST_PROGRAMS = 200;

  private final FileListing whole;
  private final Wanted wanted;
  private final List<String> replaced;
  private final FileListing listing;
  private final Map<Language, DependencyFinder> dependencyFinders = new HashMap<>();
  private final List<String> doubts = new ArrayList<>();

  private ProgramFinder(FileListing whole, Wanted wanted) {
    this.whole = whole;
    this.wanted = wanted;
    replaced = whole.paths().stream().filter(this::isReplaced).toList();
    FileListing own = whole.without(Set.copyOf(replaced)::contains);
    listing = new WholeHandin(own, wanted.unitTesting()).withoutStraySources();
  }

  /**
   * Looks in a folder.
   *
   * @throws JudgeException if a file cannot be read
   */
  public static Handin find(FileListing listing, FileRule rule, Wanted wanted) {
    try {
      return new ProgramFinder(listing, wanted).find(rule);
    } catch (BadInputException refusal) {
      return Handin.Unusable.of(HandinStatus.REFUSED, Causes.of(refusal));
    }
  }

  /**
   * Finds the program that starts in a file which the user named.
   *
   * @param isOthers whether a file beside it is someone else's, and so not part of the program
   * @throws BadInputException if it is missing, too large or in no language that is allowed
   */
  public static Handin.Found startingIn(Path file, Predicate<Path> isOthers, Wanted wanted) {
    Source alone = SourceReader.readFile(file, wanted.known());
    if (!wanted.allowed().contains(alone.language())) {
      throw new BadInputException(wanted.refusal(file.toString(), alone.language()));
    }
    if (Files.isSymbolicLink(file) || !file.getFileSystem().equals(FileSystems.getDefault())) {
      return Handin.Found.alone(file, wanted.completed(alone));
    }
    Path root = file.toAbsolutePath().normalize().resolveSibling("");
    String path = alone.name();
    // A class in a package may need others from the folders above its own.
    String inPackage = alone.units().get(0).outlined().outline().packageFolder();
    if (!inPackage.isEmpty() && root.endsWith(inPackage)) {
      root = root.resolve(inPackage.replaceAll("[^/]+", "..")).normalize();
      path = inPackage + path;
    }
    FileListing around = FileListing.around(root, path, alone.language());
    String start = path;
    Handin.Found found =
        new ProgramFinder(
                around.without(
                    other -> !other.equals(start) && isOthers.test(around.root().resolve(other))),
                wanted)
            .startingIn(start)
            .require(file);
    return new Handin.Found(alone.name(), found.folder(), found.source(), found.doubts());
  }

  /**
   * The program in a file or a folder.
   *
   * @throws BadInputException if there is no single one
   */
  public static Source at(Path location, Wanted wanted) {
    Handin.Found found =
        Files.isDirectory(location)
            ? find(FileListing.ofFolder(location, wanted.known()), FileRule.ANY_PROGRAM, wanted)
                .require(location)
            : startingIn(location, file -> false, wanted);
    return found.source();
  }

  private Handin startingIn(String path) {
    if (replaced.contains(path)) {
      return Handin.Unusable.of(
          HandinStatus.MISSING,
          "is provided by the problem, so it is not graded; name a file of your own, or their folder");
    }
    DependencyFinder dependencies = dependencies(path);
    CalledCodeFinder calledCode =
        new CalledCodeFinder(dependencies, provided(dependencies), List.of(path));
    boolean isOwnTest =
        !provided(dependencies).requirements().unit().ownTests().isEmpty()
            && dependencies.file(path).has(Trait.UNIT_TEST);
    Optional<CandidateProgram> named =
        isOwnTest ? Optional.empty() : Optional.of(dependencies.from(path));
    return found(dependencies, calledCode, calledCode.gather(named)).orElseThrow();
  }

  private Handin find(FileRule rule) {
    List<String> sources =
        listing.paths().stream()
            .filter(path -> wanted.allowedLanguageOf(path).isPresent())
            .toList();
    List<String> matches = rule.select(sources);
    List<String> scope = matches.isEmpty() && rule.takesAnything() ? sources : matches;
    NothingToGrade nothing = new NothingToGrade(listing, rule, wanted);
    nothing.unreadable().ifPresent(doubts::add);
    return (scope.isEmpty() && !rule.globs().isEmpty()
            ? Optional.<Handin>empty()
            : calledByTheProblem(matches, scope))
        .orElseGet(
            () ->
                scope.isEmpty()
                    ? nothing.explain(sources, replaced)
                    : withItsOwnStart(rule, sources, matches, scope));
  }

  /** Finds code that a provided driver or unit tests call. Such code needs no main. */
  private Optional<Handin> calledByTheProblem(List<String> matches, List<String> scope) {
    for (Language language : wanted.allowed()) {
      Provided provided = wanted.provided().apply(language);
      if (provided.shapesTheProgram()) {
        DependencyFinder dependencies = dependencies(language);
        CalledCodeFinder calledCode = new CalledCodeFinder(dependencies, provided, matches);
        boolean startsItself = calledCode.needsStudentsMain() && !programs(scope).isEmpty();
        Optional<Handin> handin =
            startsItself
                ? Optional.empty()
                : found(dependencies, calledCode, calledCode.gather(Optional.empty()));
        if (handin.isPresent()) {
          return handin;
        }
      }
    }
    return Optional.empty();
  }

  private Handin withItsOwnStart(
      FileRule rule, List<String> sources, List<String> matches, List<String> scope) {
    List<CandidateProgram> inScope = programs(scope);
    List<CandidateProgram> all =
        new ArrayList<>(
            rule.takesAnything() && !scope.equals(sources) ? programs(sources) : inScope);
    all.addAll(inScope.isEmpty() ? gather(matches) : List.of());
    List<CandidateProgram> asked = all.stream().filter(this::startsInMain).toList();
    ProgramChoice choice =
        new ProgramChoice(
            !asked.isEmpty()
                ? asked
                : inScope.isEmpty() ? withoutAStart(scope, sources, rule) : inScope);
    CandidateProgram best = choice.best().get(0);
    all.addAll(
        programs(
            sources.stream()
                .filter(
                    path ->
                        !scope.contains(path)
                            && dependencies(path).file(path).isNamedAsAVersionOf(best.start()))
                .toList()));
    DependencyFinder dependencies = dependencies(best.language());
    CalledCodeFinder calledCode =
        new CalledCodeFinder(dependencies, provided(dependencies), matches);
    // If the problem calls none of them, any will do: the compiler will say what is missing.
    if (choice.best().size() > 1 && calledCode.needsStudentsMain()) {
      return tie(choice.best().stream().map(CandidateProgram::start).toList());
    }
    List<CandidateProgram> rivals =
        calledCode.needsStudentsMain() ? choice.rivals(asked.isEmpty() ? all : asked) : List.of();
    if (!rivals.isEmpty()) {
      doubts.add(
          0,
          "graded "
              + best.start().path()
              + " because "
              + choice
                  .reason()
                  .orElse(
                      inScope.isEmpty() || matches.isEmpty()
                          ? "a program can start in it"
                          : "it " + rule.wanted())
              + ", though "
              + NothingToGrade.named(rivals.stream().map(rival -> rival.start().path()).toList())
              + " could have been meant");
    }
    return found(dependencies, calledCode, calledCode.gather(Optional.of(best))).orElseThrow();
  }

  /** Empty if there is neither a program nor a student's test to grade. */
  private Optional<Handin> found(
      DependencyFinder dependencies,
      CalledCodeFinder calledCode,
      Optional<CandidateProgram> program) {
    if (!calledCode.tie().isEmpty()) {
      return Optional.of(tie(calledCode.tie()));
    }
    Optional<CandidateProgram> tests =
        OwnTestFinder.in(whole, dependencies, provided(dependencies));
    if (program.isEmpty() && tests.isEmpty()) {
      return Optional.empty();
    }
    CandidateProgram first = program.orElseGet(tests::orElseThrow);
    tests.ifPresent(others -> first.anchor(others.folder()));
    WholeHandin rest = new WholeHandin(listing, provided(dependencies).requirements().unit());
    boolean isTested = !rest.project().tests().isEmpty();
    if (isTested) {
      first.anchor(rest.topAbove(first.start()));
    }
    String folder = first.folder();
    Source source =
        program
            .map(gathered -> gathered.read(folder))
            .orElseGet(() -> Source.of(first.start().path(), dependencies.language(), List.of()))
            .withOwnTests(tests.map(gathered -> gathered.read(folder).units()).orElse(List.of()));
    Handin.Found found =
        new Handin.Found(
            first.start().path(),
            listing.root().resolve(folder),
            wanted.completed(source),
            Stream.concat(doubts.stream(), calledCode.doubts().stream()).distinct().toList());
    return Optional.of(isTested ? rest.around(found, folder) : found);
  }

  private Handin tie(List<CandidateFile> files) {
    List<Language> used =
        files.stream()
            .flatMap(file -> wanted.known().forFile(file.path()).stream())
            .distinct()
            .toList();
    return new Handin.Unusable(
        HandinStatus.AMBIGUOUS,
        files.size()
            + " candidates: "
            + NothingToGrade.named(files.stream().map(CandidateFile::path).toList())
            + "; keep only one"
            + (wanted.unitTesting().isUsed()
                    && files.stream().allMatch(file -> file.has(Trait.STARTS))
                ? ", unless the problem says with 'main:' which one to run"
                : ""),
        used.size() == 1 ? Optional.of(used.get(0)) : Optional.empty());
  }

  private boolean isReplaced(String path) {
    return wanted
        .allowedLanguageOf(path)
        .filter(
            language -> {
              Provided provided = wanted.provided().apply(language);
              if (!provided.shapesTheProgram()) {
                return false;
              }
              CandidateFile file = new CandidateFile(whole.root(), path);
              return provided.replaces(file.outlined(), language)
                  && (provided.requirements().unit().ownTests().isEmpty()
                      || !file.has(Trait.UNIT_TEST));
            })
        .isPresent();
  }

  private boolean startsInMain(CandidateProgram program) {
    return wanted
        .provided()
        .apply(program.language())
        .requirements()
        .main()
        .filter(program.start().outlined()::isNamed)
        .isPresent();
  }

  private List<CandidateProgram> programs(List<String> paths) {
    return gather(
        paths.stream().filter(path -> dependencies(path).file(path).outlined().starts()).toList());
  }

  /**
   * For when no selected file can start. Those files may be helpers of a program elsewhere. If they
   * are not, they are compiled anyway, so that the compiler says what is wrong.
   */
  private List<CandidateProgram> withoutAStart(
      List<String> scope, List<String> sources, FileRule rule) {
    List<CandidateProgram> users =
        programs(sources).stream()
            .filter(
                program ->
                    rule.takesAnything()
                        || program.files().stream().anyMatch(file -> scope.contains(file.path())))
            .filter(program -> !program.start().isATest())
            .toList();
    boolean isRefused =
        scope.stream().anyMatch(path -> dependencies(path).file(path).obstacle().isPresent());
    return users.isEmpty() || isRefused ? gather(scope) : users;
  }

  private List<CandidateProgram> gather(List<String> starts) {
    return starts.stream().limit(MOST_PROGRAMS).map(path -> dependencies(path).from(path)).toList();
  }

  private Provided provided(DependencyFinder dependencies) {
    return wanted.provided().apply(dependencies.language());
  }

  private DependencyFinder dependencies(String path) {
    return dependencies(wanted.known().forFile(path).orElseThrow());
  }

  private DependencyFinder dependencies(Language language) {
    return dependencyFinders.computeIfAbsent(
        language, absent -> new DependencyFinder(listing, language));
  }
}

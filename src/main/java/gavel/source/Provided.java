package gavel.source;

import gavel.base.Lazy;
import gavel.base.store.Key;
import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import gavel.source.outline.Outlined;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The files that a problem adds to every submission in one language. They are read on first use.
 */
public final class Provided {
  public static final Provided NONE =
      new Provided(List.of(), List.of(), List.of(), List.of(), CodeRequirements.NONE);

  /**
   * Java does not mind where a file is, so this folder shows in messages that a file is provided.
   */
  private static final String JAVA_FOLDER = "provided/";

  private static final Pattern JUNIT_CLASS =
      Pattern.compile(
          "(org\\.(junit|opentest4j|hamcrest|apiguardian)|junit\\.(framework|extensions|runner|textui)|gavel\\.guest)\\..*");

  private final List<SourceFile> units;
  private final List<SourceFile> headers;
  private final List<SourceFile> libraries;
  private final List<SourceFile> data;
  private final CodeRequirements requirements;
  private final Lazy<List<Outlined>> unitOutlines = new Lazy<>(() -> outlines(units()));
  private final Lazy<List<Outlined>> testOutlines =
      new Lazy<>(() -> outlines(requirements().unit().tests()));
  private final Lazy<List<Outlined>> code = new Lazy<>(this::outlineAll);
  private final Lazy<Set<String>> libraryClasses = new Lazy<>(this::listLibraries);
  private final Lazy<Set<String>> solutionClasses =
      new Lazy<>(() -> offers(outlines(requirements().unit().solution())));
  private final Lazy<TakenNames> takenNames =
      new Lazy<>(
          () ->
              new TakenNames(
                  this,
                  testOutlines.get(),
                  unitOutlines.get(),
                  name -> libraryClasses.get().contains(name)));
  private final Map<SourceFile, Set<String>> jarContents = new ConcurrentHashMap<>();
  private final Lazy<List<Need>> needs = new Lazy<>(this::findNeeds);
  private final Lazy<Key> key = new Lazy<>(this::digest);

  private Provided(
      List<SourceFile> units,
      List<SourceFile> headers,
      List<SourceFile> libraries,
      List<SourceFile> data,
      CodeRequirements requirements) {
    this.units = units;
    this.headers = headers;
    this.libraries = libraries;
    this.data = data;
    this.requirements = requirements;
  }

  /** Sorts the files by their role, and leaves out code in other languages. */
  public static Provided of(
      List<SourceFile> files,
      CodeRequirements requirements,
      Language language,
      Languages languages) {
    Function<Predicate<String>, List<SourceFile>> named =
        wanted -> files.stream().filter(file -> wanted.test(file.name())).toList();
    Predicate<String> isLibrary =
        name -> FilenameUtils.isExtension(name.toLowerCase(Locale.ROOT), "jar", "class");
    List<SourceFile> units =
        named.apply(
            name ->
                languages.forFile(name).filter(language::equals).isPresent()
                    && !name.endsWith("-info.java"));
    return new Provided(
        units.stream()
            .map(file -> file.inUtf8().in(language.buildsClasses() ? JAVA_FOLDER : ""))
            .toList(),
        named.apply(language::includes).stream().map(SourceFile::inUtf8).toList(),
        language.buildsClasses() ? named.apply(isLibrary) : List.of(),
        named.apply(isLibrary.or(languages::isCode).negate()),
        requirements);
  }

  public List<SourceFile> units() {
    return units;
  }

  public List<SourceFile> headers() {
    return headers;
  }

  /** Jars and class files. */
  public List<SourceFile> libraries() {
    return libraries;
  }

  /** The binary names of the classes in one of the libraries. */
  public Set<String> classesOf(SourceFile library) {
    return jarContents.computeIfAbsent(library, JarContents::classes);
  }

  /** Files that are not code. They are copied into the working folder of every run. */
  public List<SourceFile> data() {
    return data;
  }

  public CodeRequirements requirements() {
    return requirements;
  }

  /** Whether it affects which of a student's files make up the program. */
  public boolean shapesTheProgram() {
    return !units.isEmpty()
        || !headers.isEmpty()
        || !libraries.isEmpty()
        || requirements.unit().isUsed()
        || requirements.main().isPresent();
  }

  /** Removes the student's copies of provided code, and decides where the program starts. */
  public Source fit(Source source) {
    return shapesTheProgram() ? new SourceFitter(source, this).joined() : source;
  }

  /** For the problem's own solutions. */
  public Provided withoutBans() {
    return requirements.forbidden().isEmpty()
        ? this
        : new Provided(units, headers, libraries, data, requirements.withoutBans());
  }

  /**
   * Whether the problem has a top-level Java class of this name, which then replaces the student's.
   */
  public boolean hasClass(String name) {
    return hasSupportClass(name)
        || testOutlines.get().stream().anyMatch(test -> test.outline().offers().contains(name));
  }

  /** As {@link #hasClass}, without the tests themselves. */
  public boolean hasSupportClass(String name) {
    return unitOutlines.get().stream().anyMatch(unit -> unit.outline().offers().contains(name))
        || libraryClasses.get().contains(name)
        || (requirements.unit().isUsed() && JUNIT_CLASS.matcher(name).matches());
  }

  public boolean solutionHasClass(String name) {
    return solutionClasses.get().contains(name);
  }

  /**
   * Whether a provided file replaces a student's. Java goes by classes, and others by file name.
   */
  public boolean replaces(Outlined own, Language language) {
    Set<String> classes = own.outline().offers();
    return language.buildsClasses()
        ? !classes.isEmpty() && classes.stream().allMatch(this::hasClass)
        : units.stream().anyMatch(unit -> own.endsWith(unit.name()));
  }

  public TakenNames takenNames() {
    return takenNames.get();
  }

  /**
   * Of a hand-in's other files, the Java that can be compiled with its program: no tests, and no
   * second copy of a class.
   */
  public List<SourceFile> compilable(Source source) {
    List<SourceFile> others =
        source.others().stream()
            .filter(
                file ->
                    source.language().owns(file.name())
                        && source.units().stream()
                            .noneMatch(unit -> unit.name().equals(file.name())))
            .toList();
    Set<String> classes =
        new HashSet<>(others.isEmpty() ? Set.of() : offers(outlines(source.units())));
    List<SourceFile> kept = new ArrayList<>();
    // A copy's name, such as "Stack (1).java", is longer.
    for (SourceFile file :
        others.stream().sorted(Comparator.comparingInt(file -> file.name().length())).toList()) {
      Outlined outlined = file.outlined();
      if (!outlined.outline().has(Trait.UNIT_TEST)
          && !replaces(outlined, source.language())
          && Collections.disjoint(classes, outlined.outline().offers())) {
        classes.addAll(outlined.outline().offers());
        kept.add(SourceFitter.without(file, this::hasClass));
      }
    }
    return kept;
  }

  /** What the provided code and the tests may need from a student's files. */
  public List<Need> needs() {
    return needs.get();
  }

  /**
   * The names of the files that a student has to write, as far as the provided code and the tests
   * show them.
   */
  public List<String> wantedFiles() {
    List<Outlined> solution = outlines(requirements.unit().solution());
    Set<String> tested =
        requirements.unit().tests().stream()
            .map(
                test ->
                    test.simpleName().replaceFirst("^(test_|Test)|(_test|Tests?)(?=\\.\\w+$)", ""))
            .collect(Collectors.toSet());
    return needs().stream()
        .flatMap(
            need ->
                need.paths().stream()
                    .map(FilenameUtils::getName)
                    .filter(name -> !name.equals("__init__.py"))
                    .limit(1)
                    .filter(
                        name ->
                            solution.isEmpty()
                                ? tested.contains(name)
                                : solution.stream()
                                    .anyMatch(
                                        file -> file.meets(need) && !file.endsWith("__init__.py"))))
        .distinct()
        .sorted()
        .toList();
  }

  /** Whether the provided code or the tests load code by name, and so may need any file. */
  public boolean needsAny() {
    return code.get().stream().anyMatch(file -> file.outline().has(Trait.NEEDS_ANY));
  }

  /**
   * The provided file in which the program starts, if any. Unless {@code main} names it, it must be
   * called Main, use the student's files, or be the only file that can start.
   */
  public Optional<String> driver(Supplier<List<Outlined>> own) {
    if (requirements.main().isPresent()) {
      return unitOutlines.get().stream()
          .filter(unit -> unit.isNamed(requirements.main().get()))
          .map(Outlined::path)
          .findFirst();
    }
    List<Outlined> starts = unitOutlines.get().stream().filter(Outlined::starts).toList();
    return starts.stream()
        .filter(unit -> unit.isNamed("Main") || unit.isNamed("__main__"))
        .findFirst()
        .or(
            () ->
                starts.size() == 1
                    ? Optional.of(starts.get(0)).filter(sole -> drives(sole, own.get()))
                    : Optional.empty())
        .map(Outlined::path);
  }

  /** A digest of every file and of the requirements. */
  public Key key() {
    return key.get();
  }

  private static boolean drives(Outlined start, List<Outlined> own) {
    return own.stream().noneMatch(Outlined::starts)
        || start.outline().needs().stream()
            .anyMatch(need -> own.stream().anyMatch(file -> file.meets(need)));
  }

  private List<Outlined> outlineAll() {
    return Stream.of(testOutlines.get(), unitOutlines.get(), outlines(headers))
        .flatMap(List::stream)
        .toList();
  }

  private List<Need> findNeeds() {
    return code.get().stream()
        .flatMap(file -> file.outline().needs().stream())
        .distinct()
        .filter(
            need ->
                !takenNames().isTaken(need.symbol())
                    && !libraryClasses.get().contains(need.symbol()))
        // A provided stack.h may still need the student's stack.c.
        .filter(
            need ->
                need.symbol().startsWith("stem ")
                    || code.get().stream().noneMatch(file -> file.meets(need)))
        .toList();
  }

  private Set<String> listLibraries() {
    return libraries.stream()
        .flatMap(library -> classesOf(library).stream())
        .collect(Collectors.toSet());
  }

  private Key digest() {
    Stream<String> files =
        Stream.of(
                units,
                headers,
                libraries,
                data,
                requirements.unit().tests(),
                requirements.unit().solution())
            .map(kind -> SourceFile.key(kind).hex());
    return Key.of(
        Stream.concat(
                files,
                Stream.of(
                        requirements.main(),
                        requirements.runsProgram(),
                        requirements.forbidden(),
                        requirements.options(),
                        requirements.unit().ownTests(),
                        requirements.unit().solutionIsWhole(),
                        requirements.unit().sourceFolders(),
                        requirements.unit().resourceFolders())
                    .map(String::valueOf))
            .toList());
  }

  private static List<Outlined> outlines(List<SourceFile> files) {
    return files.stream().map(SourceFile::outlined).toList();
  }

  private static Set<String> offers(List<Outlined> files) {
    return files.stream()
        .flatMap(file -> file.outline().offers().stream())
        .collect(Collectors.toSet());
  }
}

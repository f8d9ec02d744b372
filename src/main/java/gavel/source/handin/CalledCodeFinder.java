package gavel.source.handin;

import gavel.source.ProjectLayout;
import gavel.source.Provided;
import gavel.source.SourceFile;
import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the student's files, in one language, that a problem's provided code and tests call. */
final class CalledCodeFinder {
  private final DependencyFinder dependencies;
  private final Provided provided;
  private final Set<String> named;
  private final List<CandidateFile> files;
  private final List<String> doubts = new ArrayList<>();
  private List<CandidateFile> tie = List.of();

  /**
   * {@code named} are the paths that match the assignment's rule. They are preferred to all others.
   */
  CalledCodeFinder(DependencyFinder dependencies, Provided provided, Collection<String> named) {
    this.dependencies = dependencies;
    this.provided = provided;
    this.named = Set.copyOf(named);
    files = provided.shapesTheProgram() ? dependencies.listed().toList() : List.of();
  }

  /** Whether the program has to start in one of the student's files. */
  boolean needsStudentsMain() {
    return provided.requirements().runsProgram()
        && provided.driver(() -> files.stream().map(CandidateFile::outlined).toList()).isEmpty();
  }

  /** Adds the called files to a program, or starts a new one. Empty if there is still no file. */
  Optional<CandidateProgram> gather(Optional<CandidateProgram> soFar) {
    Optional<CandidateProgram> program = soFar;
    for (Need need : provided.needs()) {
      Optional<CandidateFile> chosen = choose(need, program);
      if (chosen.isPresent()) {
        program = Optional.of(with(program, chosen.get()));
        if (need.symbol().isEmpty()) {
          chosen.get().outlined().rootFor(need).ifPresent(program.get()::anchor);
        }
      }
    }
    // Unit tests may start a script by its name.
    if (!provided.requirements().unit().tests().isEmpty()
        ? provided.needsAny() || program.isEmpty()
        : provided.needsAny() && program.isEmpty()) {
      for (CandidateFile file : files) {
        if (isWantedByName(file)) {
          program = Optional.of(with(program, file));
        }
      }
    }
    return program;
  }

  /** Files that are equally likely to be the one that is called. */
  List<CandidateFile> tie() {
    return tie;
  }

  List<String> doubts() {
    return doubts;
  }

  /** Code that loads a class or module by name usually has that name in a string. */
  private boolean isWantedByName(CandidateFile file) {
    Pattern mention =
        Pattern.compile(
            "(?<![\\w-])"
                + Pattern.quote(FilenameUtils.getBaseName(file.path()))
                + "(\\.py\\b|[\"'])");
    return file.obstacle().isEmpty()
        && !file.isATest()
        && !file.isNamedLikeACopy()
        && Stream.concat(provided.requirements().unit().tests().stream(), provided.units().stream())
            .map(SourceFile::text)
            .anyMatch(text -> mention.matcher(text).find());
  }

  private CandidateProgram with(Optional<CandidateProgram> program, CandidateFile file) {
    program.ifPresent(known -> known.add(file, dependencies.language().owns(file.path())));
    return dependencies.complete(
        program.orElseGet(() -> new CandidateProgram(dependencies.language(), file)));
  }

  private Optional<CandidateFile> choose(Need need, Optional<CandidateProgram> program) {
    if (program
        .filter(known -> known.files().stream().anyMatch(file -> meets(file, need)))
        .isPresent()) {
      return Optional.empty();
    }
    Comparator<CandidateFile> likeliest =
        Comparator.comparing((CandidateFile file) -> !named.contains(file.path()))
            .thenComparing(CandidateFile::isNamedLikeATest)
            .thenComparing(CandidateFile::isNamedLikeACopy)
            .thenComparing(file -> !need.symbol().endsWith(FilenameUtils.getBaseName(file.path())))
            .thenComparingInt(
                file ->
                    program.map(known -> DependencyFinder.distance(known.start(), file)).orElse(0))
            .thenComparing(CandidateFile::isInBackupFolder);
    boolean isInItsPlace = files.stream().anyMatch(file -> meets(file, need));
    List<CandidateFile> fitting =
        files.stream()
            .filter(file -> isInItsPlace ? meets(file, need) : isALooseModule(file, need))
            .toList();
    List<CandidateFile> offers =
        fitting.stream()
            .filter(file -> fitting.stream().noneMatch(other -> hides(other, file)))
            .sorted(likeliest.thenComparingInt(file -> file.path().length()))
            .toList();
    if (offers.isEmpty()) {
      return Optional.empty();
    }
    CandidateFile best = offers.get(0);
    List<CandidateFile> others =
        offers.stream().filter(other -> !other.hasTheTextOf(best)).toList();
    List<CandidateFile> equals =
        others.stream().filter(other -> likeliest.compare(best, other) == 0).toList();
    if (!equals.isEmpty() && tie.isEmpty()) {
      tie = Stream.concat(Stream.of(best), equals.stream()).toList();
    }
    others.stream()
        .filter(
            other ->
                named.contains(other.path()) == named.contains(best.path())
                    && !other.isATest()
                    && (!need.symbol().isEmpty()
                        || FilenameUtils.getName(other.path())
                            .equals(FilenameUtils.getName(best.path()))))
        .findFirst()
        .ifPresent(
            other ->
                doubts.add(
                    "graded "
                        + best.path()
                        + ", though "
                        + other.path()
                        + " could have been meant"));
    return Optional.of(best);
  }

  /** Python imports the package calc, and neither a calc.py beside it nor one inside it. */
  private static boolean hides(CandidateFile first, CandidateFile other) {
    return first.path().endsWith("/__init__.py")
        && !first.equals(other)
        && (FilenameUtils.removeExtension(other.path()) + "/").startsWith(first.folder());
  }

  /** Unit tests find a module that was handed in without the folders of its package. */
  private boolean isALooseModule(CandidateFile file, Need need) {
    return provided.requirements().unit().isUsed()
        && ProjectLayout.moduleOf(need)
            .filter(path -> FilenameUtils.getName(path).equals(FilenameUtils.getName(file.path())))
            .isPresent();
  }

  /** An unreadable file is matched by its name, so that its author is told why it was refused. */
  private boolean meets(CandidateFile file, Need need) {
    if (file.obstacle().isPresent()) {
      return file.outlined().rootFor(need).isPresent();
    }
    boolean isAnotherProgram =
        need.kind() == Need.Kind.UNIT_OR_LIBRARY
            && file.has(Trait.STARTS)
            && file.has(Trait.READS_INPUT)
            && !provided.solutionHasClass(need.symbol());
    return file.outlined().meets(need)
        && !isAnotherProgram
        && (need.kind() == Need.Kind.TEXT || dependencies.language().owns(file.path()));
  }
}

package gavel.source.handin;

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
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Finds, among a student's files in one language, those that a problem's provided code and tests
 * call on.
 */
final class Counterpart {
  private final Gatherer gatherer;
  private final Provided provided;
  private final Set<String> named;
  private final List<Candidate> files;
  private final List<String> doubts = new ArrayList<>();
  private List<Candidate> tie = List.of();

  /** {@code named} are the paths that the assignment points to, which outrank all others. */
  Counterpart(Gatherer gatherer, Provided provided, Collection<String> named) {
    this.gatherer = gatherer;
    this.provided = provided;
    this.named = Set.copyOf(named);
    files = provided.shapesTheProgram() ? gatherer.listed().toList() : List.of();
  }

  /** Whether the student's files have to hold the start. */
  boolean leavesTheStart() {
    return provided.requirements().runsProgram()
        && provided.driver(() -> files.stream().map(Candidate::outlined).toList()).isEmpty();
  }

  /** Adds to what has been gathered, if anything has. Empty if no file is called on. */
  Optional<Gathered> gather(Optional<Gathered> soFar) {
    Optional<Gathered> program = soFar;
    for (Need need : provided.needs()) {
      Optional<Candidate> chosen = choose(need, program);
      if (chosen.isPresent()) {
        program = Optional.of(with(program, chosen.get()));
        if (need.symbol().isEmpty()) {
          chosen.get().outlined().rootFor(need).ifPresent(program.get()::anchor);
        }
      }
    }
    if (provided.needsAny() && (!provided.requirements().tests().isEmpty() || program.isEmpty())) {
      for (Candidate file : files) {
        if (isWantedByName(file)) {
          program = Optional.of(with(program, file));
        }
      }
    }
    return program;
  }

  /** Files that could each be what is called on. */
  List<Candidate> tie() {
    return tie;
  }

  List<String> doubts() {
    return doubts;
  }

  /** Code that looks a class up by its name still has to spell that name. */
  private boolean isWantedByName(Candidate file) {
    String name = FilenameUtils.getBaseName(file.path());
    return file.obstacle().isEmpty()
        && !file.isATest()
        && !file.isNamedLikeACopy()
        && Stream.concat(provided.requirements().tests().stream(), provided.units().stream())
            .map(SourceFile::text)
            .anyMatch(text -> text.contains(name + "\"") || text.contains(name + "'"));
  }

  private Gathered with(Optional<Gathered> program, Candidate file) {
    program.ifPresent(known -> known.add(file, gatherer.language().owns(file.path())));
    return gatherer.complete(program.orElseGet(() -> new Gathered(gatherer.language(), file)));
  }

  private Optional<Candidate> choose(Need need, Optional<Gathered> program) {
    if (program
        .filter(known -> known.files().stream().anyMatch(file -> meets(file, need)))
        .isPresent()) {
      return Optional.empty();
    }
    Comparator<Candidate> likeliest =
        Comparator.comparing((Candidate file) -> !named.contains(file.path()))
            .thenComparing(Candidate::isNamedLikeATest)
            .thenComparing(Candidate::isNamedLikeACopy)
            .thenComparing(file -> !need.symbol().endsWith(FilenameUtils.getBaseName(file.path())))
            .thenComparingInt(
                file -> program.map(known -> Gatherer.distance(known.start(), file)).orElse(0))
            .thenComparing(Candidate::liesAside);
    List<Candidate> offers =
        files.stream()
            .filter(file -> meets(file, need))
            .sorted(likeliest.thenComparingInt(file -> file.path().length()))
            .toList();
    if (offers.isEmpty()) {
      return Optional.empty();
    }
    Candidate best = offers.get(0);
    List<Candidate> others = offers.stream().filter(other -> !other.hasTheTextOf(best)).toList();
    List<Candidate> equals =
        others.stream().filter(other -> likeliest.compare(best, other) == 0).toList();
    if (!equals.isEmpty() && tie.isEmpty()) {
      tie = Stream.concat(Stream.of(best), equals.stream()).toList();
    }
    others.stream()
        .filter(
            other ->
                named.contains(other.path()) == named.contains(best.path()) && !other.isATest())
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

  /** A file that cannot be read is taken by its name, so that its author hears why. */
  private boolean meets(Candidate file, Need need) {
    if (file.obstacle().isPresent()) {
      return file.outlined().rootFor(need).isPresent();
    }
    boolean isAnotherProgram =
        need.kind() == Need.Kind.UNIT_OR_LIBRARY
            && file.has(Trait.STARTS)
            && file.has(Trait.READS_INPUT)
            && !provided.referenceHasClass(need.symbol());
    return file.outlined().meets(need)
        && !isAnotherProgram
        && (need.kind() == Need.Kind.TEXT || gatherer.language().owns(file.path()));
  }
}

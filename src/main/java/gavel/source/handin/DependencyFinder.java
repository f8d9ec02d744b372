package gavel.source.handin;

import gavel.base.Lazy;
import gavel.source.Language;
import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds the files that a program needs, among a hand-in's files in one language. */
final class DependencyFinder {
  private final FileListing listing;
  private final Language language;
  private final Map<String, CandidateFile> byPath = new HashMap<>();
  private final Lazy<Map<String, List<CandidateFile>>> bySymbol = new Lazy<>(this::index);

  DependencyFinder(FileListing listing, Language language) {
    this.listing = listing;
    this.language = language;
  }

  Language language() {
    return language;
  }

  CandidateFile file(String path) {
    return byPath.computeIfAbsent(path, absent -> new CandidateFile(listing.root(), path));
  }

  /** The program that starts in this file. */
  CandidateProgram from(String path) {
    return complete(new CandidateProgram(language, file(path)));
  }

  /** Adds the files that the program's files need, and those that these need in turn. */
  CandidateProgram complete(CandidateProgram program) {
    // Files that are found meanwhile join the end of the list.
    for (int next = 0; next < program.files().size(); next++) {
      CandidateFile user = program.files().get(next);
      user.outline().needs().stream()
          .sorted(Comparator.comparing(need -> need.kind() != Need.Kind.TEXT))
          .forEach(need -> meet(need, user, program));
      if (user.has(Trait.NEEDS_ANY) || user.has(Trait.NEEDS_ITS_PACKAGE)) {
        listed()
            .filter(other -> user.has(Trait.NEEDS_ANY) || user.sharesAPackageWith(other))
            .filter(
                other ->
                    other.obstacle().isEmpty()
                        && !other.has(Trait.STARTS)
                        && !other.has(Trait.UNIT_TEST))
            .filter(other -> !other.isNamedLikeACopy() && !other.isNamedLikeATest())
            .forEach(other -> program.add(other, language.owns(other.path())));
      }
    }
    return program;
  }

  private void meet(Need need, CandidateFile user, CandidateProgram program) {
    Optional<CandidateFile> inItsPlace =
        need.paths().stream()
            .filter(language::isCode)
            .filter(listing.holds())
            .map(this::file)
            .filter(
                found ->
                    need.symbol().isEmpty()
                        || found.obstacle().isPresent()
                        || found.outline().offers().contains(need.symbol()))
            .findFirst();
    Stream<CandidateFile> offers =
        inItsPlace.isPresent() || need.symbol().isEmpty()
            ? inItsPlace.stream()
            : elsewhere(need, user);
    if (inItsPlace.isEmpty() && need.kind() == Need.Kind.UNIT && language.buildsClasses()) {
      // The file is where Java looks for the class, so its 'package' line must be at fault.
      need.paths().stream().filter(listing.holds()).map(this::file).forEach(program::addNearMiss);
    }
    if (need.kind() == Need.Kind.TEXT) {
      offers.findFirst().ifPresent(found -> program.add(found, false));
    } else {
      offers
          .filter(found -> language.owns(found.path()))
          .filter(
              found ->
                  need.kind() == Need.Kind.UNIT
                      || outranksTheLibrary(found, user, inItsPlace.isPresent()))
          .forEachOrdered(found -> program.add(found, true));
    }
  }

  /**
   * A student's Stack.java may solve another problem, and must not replace java.util.Stack then.
   */
  private boolean outranksTheLibrary(CandidateFile found, CandidateFile user, boolean inItsPlace) {
    boolean isNear = inItsPlace || found.folder().equals(user.folder());
    return isNear && !(found.has(Trait.STARTS) && found.has(Trait.READS_INPUT));
  }

  /** Files in other places that offer the symbol: near before far, and originals before copies. */
  private Stream<CandidateFile> elsewhere(Need need, CandidateFile user) {
    return bySymbol.get().getOrDefault(need.symbol(), List.of()).stream()
        .filter(found -> !found.has(Trait.UNIT_TEST))
        .sorted(
            Comparator.comparingInt((CandidateFile found) -> distance(user, found))
                .thenComparing(found -> found.has(Trait.STARTS))
                .thenComparing(CandidateFile::isNamedLikeACopy));
  }

  /** The number of steps up and down from one file's folder to the other's. */
  static int distance(CandidateFile one, CandidateFile other) {
    String shared =
        FilenameUtils.getPath(StringUtils.getCommonPrefix(one.folder(), other.folder()));
    return StringUtils.countMatches(one.folder() + other.folder(), '/')
        - 2 * StringUtils.countMatches(shared, '/');
  }

  private Map<String, List<CandidateFile>> index() {
    Map<String, List<CandidateFile>> index = new HashMap<>();
    listed()
        .forEach(
            file ->
                file.outline()
                    .offers()
                    .forEach(
                        symbol ->
                            index.computeIfAbsent(symbol, absent -> new ArrayList<>()).add(file)));
    return index;
  }

  Stream<CandidateFile> listed() {
    return listing.paths().stream().filter(language::isCode).map(this::file);
  }
}

package gavel.source.handin;

import gavel.source.Provided;
import gavel.source.outline.Outline.Trait;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the JUnit tests that a student wrote. */
final class OwnTestFinder {
  private OwnTestFinder() {}

  /**
   * With their helpers, but without the classes that they test: the reference stands in for those.
   */
  static Optional<Gathered> in(FileListing whole, Gatherer program, Provided provided) {

    if (provided.requirements().ownTests().isEmpty()) {
      return Optional.empty();
    }
    Gatherer gatherer =
        new Gatherer(
            whole.without(
                path ->
                    program.file(path).outline().offers().stream()
                            .anyMatch(provided::referenceHasClass)
                        && !program.file(path).has(Trait.UNIT_TEST)),
            program.language());
    List<Candidate> tests =
        FileRule.matching(provided.requirements().ownTests())
            .select(gatherer.listed().map(Candidate::path).toList())
            .stream()
            .map(gatherer::file)
            .filter(file -> file.has(Trait.UNIT_TEST))
            .sorted(Comparator.comparing(Candidate::isNamedLikeACopy))
            .toList();
    return tests.stream()
        .findFirst()
        .map(
            first -> {
              Gathered all = new Gathered(program.language(), first);
              tests.forEach(test -> all.add(test, true));
              return gatherer.complete(all);
            });
  }
}

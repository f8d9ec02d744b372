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
   * Finds the tests and their helpers, but not the tested classes, which the reference will supply.
   */
  static Optional<CandidateProgram> in(
      FileListing whole, DependencyFinder program, Provided provided) {

    if (provided.requirements().unit().ownTests().isEmpty()) {
      return Optional.empty();
    }
    DependencyFinder dependencies =
        new DependencyFinder(
            whole.without(
                path ->
                    program.file(path).outline().offers().stream()
                            .anyMatch(provided::solutionHasClass)
                        && !program.file(path).has(Trait.UNIT_TEST)),
            program.language());
    List<CandidateFile> tests =
        FileRule.matching(provided.requirements().unit().ownTests())
            .select(dependencies.listed().map(CandidateFile::path).toList())
            .stream()
            .map(dependencies::file)
            .filter(file -> file.has(Trait.UNIT_TEST))
            .sorted(Comparator.comparing(CandidateFile::isNamedLikeACopy))
            .toList();
    return tests.stream()
        .findFirst()
        .map(
            first -> {
              CandidateProgram all = new CandidateProgram(program.language(), first);
              tests.forEach(test -> all.add(test, true));
              return dependencies.complete(all);
            });
  }
}

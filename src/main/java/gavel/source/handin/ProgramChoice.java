package gavel.source.handin;

import gavel.base.store.Key;
import gavel.source.outline.Outline.Trait;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;

/**
 * Picks one of several programs by the rules in docs/handins.md, and names the other plausible
 * ones.
 */
final class ProgramChoice {
  private List<CandidateProgram> left;
  private Optional<String> reason = Optional.empty();

  ProgramChoice(List<CandidateProgram> programs) {
    left = programs;
    prefer("the others are tests", program -> !program.start().has(Trait.UNIT_TEST));

    List<CandidateProgram> users =
        left.stream().filter(program -> !program.start().isNamedLikeATest()).toList();
    prefer(
        "it uses the others",
        program -> users.stream().noneMatch(user -> user.uses(program.start())));
    prefer("it is named Main", program -> program.start().isNamedMain());
    prefer("its class is named Main", program -> program.start().has(Trait.STARTS_IN_MAIN));
    prefer("the others are tests", program -> !program.start().isNamedLikeATest());
    if (left.stream().map(CandidateProgram::language).distinct().count() == 1) {
      prefer("its class is public", program -> program.start().has(Trait.DECLARES_PUBLIC_CLASS));
    }
    left = distinct(left);
  }

  /** One program, unless there is a true tie. */
  List<CandidateProgram> best() {
    return left;
  }

  /** Completes "because ...", if there was a choice. */
  Optional<String> reason() {
    return reason;
  }

  /** The programs that are neither the best one nor a copy, a part or a test of it. */
  List<CandidateProgram> rivals(List<CandidateProgram> programs) {
    CandidateProgram best = left.get(0);
    List<CandidateProgram> others =
        programs.stream()
            .filter(
                other ->
                    !other.equals(best) && !best.uses(other.start()) && !other.start().isATest())
            .toList();
    return distinct(others).stream()
        .filter(other -> !other.content().equals(best.content()))
        .toList();
  }

  private void prefer(String why, Predicate<CandidateProgram> preferred) {
    List<CandidateProgram> kept = left.size() < 2 ? left : left.stream().filter(preferred).toList();
    if (!kept.isEmpty() && kept.size() < left.size()) {
      left = kept;
      reason = Optional.of(why);
    }
  }

  /** Keeps, of identical copies, the one with the shortest path. */
  private static List<CandidateProgram> distinct(List<CandidateProgram> programs) {
    if (programs.size() < 2) {
      return programs;
    }
    Map<Key, CandidateProgram> byContent = new LinkedHashMap<>();
    programs.forEach(
        program ->
            byContent.merge(
                program.content(),
                program,
                BinaryOperator.minBy(
                    Comparator.comparingInt(copy -> copy.start().path().length()))));
    return List.copyOf(byContent.values());
  }
}

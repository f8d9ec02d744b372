package gavel.batch;

import gavel.base.store.Cache;
import gavel.base.store.Key;
import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.problem.Verdict;
import gavel.run.machine.Toolchains;
import gavel.source.BuildInput;
import java.util.Set;

/** Grades one student's programs, and runs only the tests whose outcomes are not stored. */
final class CachingJudge {
  private final Toolchains toolchains;
  private final Cache cache;
  private final GradeOptions options;
  private final boolean regrade;
  private final Set<Key> gradedNow;
  private boolean recalled;
  private boolean ran;
  private boolean cacheFailed;

  /**
   * {@code gradedNow} is shared by the class, and collects the keys of the programs that this batch
   * has run.
   */
  CachingJudge(
      Toolchains toolchains,
      Cache cache,
      GradeOptions options,
      boolean regrade,
      Set<Key> gradedNow) {
    this.toolchains = toolchains;
    this.cache = cache;
    this.options = options;
    this.regrade = regrade;
    this.gradedNow = gradedNow;
  }

  GradeResult grade(PreparedProblem problem, BuildInput program) {
    Key key = keyOf(problem, program, toolchains);
    StoredOutcomes stored = new StoredOutcomes(cache, key, regrade);
    GradeResult result;
    try (stored) {
      result = problem.grade(program, options.withMemo(stored));
      if (stored.ranAnything()) {
        gradedNow.add(key);
      }
    }
    // Outcomes that an identical program left during this batch do not count as stored ones.
    ran |= gradedNow.contains(key) || result.verdict() == Verdict.JE;
    recalled |= result.verdict() != Verdict.CE || stored.recallCompileError().isPresent();
    cacheFailed |= stored.cacheFailed();
    return result;
  }

  /** All that an outcome depends on, apart from the test. */
  static Key keyOf(PreparedProblem problem, BuildInput program, Toolchains toolchains) {
    return Key.of(
        problem.problem().id(),
        program.key().hex(),
        problem.limits(program.language()).toString(),
        toolchains.fingerprint(program.language()).hex());
  }

  boolean usedOnlyStoredOutcomes() {
    return recalled && !ran;
  }

  boolean cacheFailed() {
    return cacheFailed;
  }
}

package gavel.judge.kind.unit;

import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.result.Outcome;
import gavel.run.Program;
import gavel.source.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The student's own tests must pass on the reference, and fail on the faulty version if there is
 * one.
 */
record OwnTestsCheck(
    Supplier<Program> reference, Optional<FaultyVersion> faulty, List<SourceFile> given)
    implements Check {
  /** {@code description} may be shown to students. */
  record FaultyVersion(String description, Supplier<Program> program) {}

  @Override
  public Outcome.Judged judge(PreparedTest test, ProgramUnderTest program, boolean fresh) {
    return program.state(OwnTestsJudge.class, OwnTestsJudge::new).judge(this);
  }
}

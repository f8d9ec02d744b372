package gavel.judge.kind.junit;

import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.result.Outcome;
import gavel.run.ClassRequest;
import gavel.source.SourceFile;
import java.util.Optional;

/**
 * The program must pass one of the tests that run {@code together}. The test's input is the
 * method's source.
 */
record MethodCheck(String key, ClassRequest together, SourceFile file, int firstLine)
    implements Check {
  @Override
  public Outcome.Judged judge(PreparedTest test, ProgramUnderTest program, boolean fresh) {
    return program.state(MethodJudge.class, MethodJudge::new).judge(test, this, fresh);
  }

  @Override
  public Optional<String> runsWith() {
    return Optional.of(together.className());
  }
}

package gavel.cli;

import gavel.judge.GradeListener;
import gavel.judge.TestResult;
import gavel.program.Source;

/** The progress line of one submission. */
final class GradingProgress implements GradeListener, AutoCloseable {
  private final Progress progress;
  private int total;
  private int done;
  private int failed;

  GradingProgress(Console console, Source submission) {
    progress = new Progress(console);
    progress.show("compiling " + submission.name());
  }

  @Override
  public void started(Source submission, int testCount) {
    total = testCount;
  }

  @Override
  public void finished(TestResult test) {
    failed += test.counted() && test.outcome().failed() ? 1 : 0;
    progress.count(++done, total, failed == 0 ? "tests" : "tests, " + failed + " failed");
  }

  @Override
  public void close() {
    progress.close();
  }
}

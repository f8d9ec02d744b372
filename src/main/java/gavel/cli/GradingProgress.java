package gavel.cli;

import gavel.judge.GradeListener;

/** The progress line of one submission after another. */
final class GradingProgress implements GradeListener {
  private final Progress progress;
  private int total;

  GradingProgress(Console console) {
    progress = new Progress(console);
  }

  @Override
  public void started(String submission, int testCount) {
    total = testCount;
    progress.show("compiling " + submission);
  }

  @Override
  public void progressed(int done, int failed) {
    progress.count(done, total, failed == 0 ? "tests" : "tests, " + failed + " failed");
  }

  @Override
  public void ended() {
    progress.close();
  }
}

package gavel.cli;

import gavel.report.Words;
import gavel.stress.Counterexample;
import gavel.stress.Stress;
import java.util.OptionalInt;

/** Shows how a search is going. */
record StressProgress(Progress progress, Console console, OptionalInt count)
    implements Stress.Listener {
  @Override
  public void notice(String sentence) {
    progress.close();
    console.notice(sentence);
  }

  @Override
  public void passed(int runs) {
    count.ifPresentOrElse(
        all -> progress.count(runs, all, "runs passed"),
        () -> progress.show(Words.count(runs, "run") + " passed"));
  }

  @Override
  public void shrunkTo(Counterexample best) {
    progress.show(
        best.verdict().words() + "; shrinking " + Words.count(best.input().length(), "character"));
  }
}

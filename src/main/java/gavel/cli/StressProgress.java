package gavel.cli;

import gavel.author.stress.Counterexample;
import gavel.author.stress.Stress;
import gavel.report.Words;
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
  public void tried(int inputs) {
    count.ifPresentOrElse(
        all -> progress.count(inputs, all, "inputs tried"),
        () -> progress.show(Words.count(inputs, "input") + " tried"));
  }

  @Override
  public void shrunkTo(Counterexample best) {
    progress.show(
        best.verdict().words() + "; shrinking " + Words.count(best.input().length(), "character"));
  }
}

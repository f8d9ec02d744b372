package gavel.judge.checker;

import gavel.run.Run;
import java.util.function.Supplier;

/**
 * The result of a submission's exchange with an interactor. A rejection takes precedence over the
 * way the run ended, because it came first. Without a rejection, a run that did not succeed is the
 * submission's failure.
 */
public record Exchange(Run run, Appraisal appraisal, Transcript.Tail transcript) {
  /** Adds a further check, which is made only if nothing has failed so far. */
  Exchange then(Supplier<Appraisal> next) {
    return run.succeeded() ? new Exchange(run, appraisal.then(next), transcript) : this;
  }
}

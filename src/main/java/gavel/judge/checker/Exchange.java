package gavel.judge.checker;

import gavel.run.Run;

/**
 * How a submission fared with an interactor. A rejection outranks the run's ending, as it came
 * first; with none, a run that did not succeed is the submission's failure.
 */
public record Exchange(Run run, Appraisal appraisal, Transcript.Tail transcript) {}

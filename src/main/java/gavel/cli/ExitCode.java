package gavel.cli;

import gavel.problem.Verdict;

/** The exit codes of every command. */
final class ExitCode {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int JUDGE_ERROR = 3;

  private ExitCode() {}

  static int of(Verdict verdict) {
    return verdict == Verdict.AC ? OK : verdict == Verdict.JE ? JUDGE_ERROR : FAILED;
  }
}

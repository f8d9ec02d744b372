package gavel.problem;

/** What came of a test or a submission. */
public enum Verdict {
  AC("accepted"),
  WA("wrong answer"),
  TLE("time limit exceeded"),
  MLE("memory limit exceeded"),
  OLE("output limit exceeded"),
  RE("runtime error"),
  CE("compile error"),
  JE("judge error"),
  SKIPPED("skipped");

  private final String words;

  Verdict(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }
}

package gavel.judge;

import gavel.program.Source;

/** Hears of progress, one call at a time: {@code started}, then each test in descriptor order. */
public interface GradeListener {
  GradeListener SILENT = new GradeListener() {};

  default void started(Source submission, int testCount) {}

  default void finished(TestResult test) {}
}

package gavel.problem.shape;

/** A run of turns, elements or vertices that an edit drops. */
record Cut(long start, long length) {
  /** From {@code wanted} on, or else at the end. */
  static Cut of(long wanted, long had, long kept) {
    return new Cut(Math.min(wanted, kept), had - kept);
  }

  boolean holds(long index) {
    return start <= index && index - start < length;
  }

  /** Where one that is kept ends up. */
  long moved(long index) {
    return index < start ? index : index - length;
  }
}

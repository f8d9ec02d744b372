package gavel.problem.shape;

/** A run of turns, elements or vertices that an edit drops. */
record Cut(long start, long length) {
  /** The run that starts at {@code wanted}, or the last one if that does not fit. */
  static Cut of(long wanted, long had, long kept) {
    return new Cut(Math.min(wanted, kept), had - kept);
  }

  boolean holds(long index) {
    return start <= index && index - start < length;
  }

  /** The new index of an item that is kept. */
  long moved(long index) {
    return index < start ? index : index - length;
  }
}

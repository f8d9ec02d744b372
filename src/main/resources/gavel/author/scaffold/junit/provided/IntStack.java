public interface IntStack {
  void push(int value);

  /** Removes and returns the newest value. Throws IllegalStateException if there is none. */
  int pop();

  int size();
}

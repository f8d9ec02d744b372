package gavel.author.explain.code;

/** Some tokens in a row. The end is exclusive. */
public record Span(int first, int end) {
  public boolean contains(int token) {
    return first <= token && token < end;
  }

  public boolean isEmpty() {
    return end <= first;
  }
}

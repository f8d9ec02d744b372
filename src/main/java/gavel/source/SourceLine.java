package gavel.source;

/** A line of a submission, by the name that its author gave the file. */
public record SourceLine(String file, int line) {
  @Override
  public String toString() {
    return file + ":" + line;
  }
}

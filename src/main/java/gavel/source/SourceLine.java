package gavel.source;

/** A line of a submission, with the file's name as its author gave it. */
public record SourceLine(String file, int line) {
  @Override
  public String toString() {
    return file + ":" + line;
  }
}

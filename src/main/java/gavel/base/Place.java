package gavel.base;

import java.nio.file.Path;

/** A line of a file, for messages. Line 0 stands for the whole file. */
public record Place(String file, int line) {
  public static Place of(Path file) {
    return new Place(file.toString(), 0);
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line;
  }
}

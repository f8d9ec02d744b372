package gavel.run;

import gavel.base.ByteSize;
import java.time.Duration;
import java.util.Map;

/**
 * A program that is built and started by lines of shell, as other judges do it. Both lines run in a
 * folder that holds its files, with the language's tool as $1 and its installation as $2, and every
 * installed toolchain on the PATH.
 *
 * @param language the id of the language whose tool it needs
 * @param files by their relative paths, of which a folder's ends with a slash
 */
public record Recipe(
    String language, Map<String, byte[]> files, Compiling compiling, Running running) {
  /**
   * How it is built.
   *
   * @param line "" if there is nothing to build
   * @param mustBeSilent whether any message fails the build
   * @param isPlain whether the line only calls the compiler, with no option, so that a warm one may
   *     stand in
   */
  public record Compiling(String line, boolean mustBeSilent, boolean isPlain) {}

  /**
   * How it is run, with the limits that a problem cannot set.
   *
   * @param addresses the size of each process's address space; 0 for no limit
   * @param tasks processes and threads together
   */
  public record Running(
      String line, Duration wallTime, ByteSize largestFile, ByteSize addresses, int tasks) {}
}

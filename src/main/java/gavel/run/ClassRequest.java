package gavel.run;

import gavel.source.SourceFile;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The tests of one JUnit class that are to run together.
 *
 * @param keys the tests to give a result for: each is a method, as {@code Class#method}, or a
 *     {@link MethodRun#key} of an earlier run. If there are none, every test that runs gets a
 *     result
 * @param given files for the working folder
 * @param withheld the names of test files whose classes stay outside the sandbox
 * @param untilFailure whether the first failure ends the run, whose total time is then limited too
 */
public record ClassRequest(
    String className,
    List<String> keys,
    List<SourceFile> given,
    Set<String> withheld,
    Duration overtime,
    boolean untilFailure) {
  public ClassRequest {
    keys = List.copyOf(keys);
    given = List.copyOf(given);
    withheld = Set.copyOf(withheld);
  }

  /** For tests that are not trusted, and of which only the first failure matters. */
  public static ClassRequest untilFailure(
      String className, List<String> keys, List<SourceFile> given) {
    return new ClassRequest(className, keys, given, Set.of(), Duration.ZERO, true);
  }

  public ClassRequest givenAlso(List<SourceFile> files) {
    return new ClassRequest(
        className,
        keys,
        Stream.concat(files.stream(), given.stream()).toList(),
        withheld,
        overtime,
        untilFailure);
  }

  public ClassRequest withOvertime(Duration other) {
    return new ClassRequest(className, keys, given, withheld, other, untilFailure);
  }
}

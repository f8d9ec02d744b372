package gavel.run;

import gavel.base.store.Data;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The input and the surroundings of one run.
 *
 * @param readable more files or folders that the program may read, such as a checker's input
 * @param folder a working folder that the caller wants to read afterwards; if empty, a temporary
 *     one is used
 * @param overtime how long the program may go on after it exceeds its CPU limit; the caller then
 *     applies the limit itself
 * @param given files to put into its working folder
 * @param collected the names of files to take from there afterwards
 * @param stack matters only to a program that runs on a JVM
 */
public record Request(
    Data input,
    List<String> arguments,
    List<Path> readable,
    Optional<Path> folder,
    Duration overtime,
    List<SourceFile> given,
    List<String> collected,
    JvmStack stack) {
  public Request {
    arguments = List.copyOf(arguments);
    readable = List.copyOf(readable);
    given = List.copyOf(given);
    collected = List.copyOf(collected);
  }

  public static Request of(Data input) {
    return new Request(
        input,
        List.of(),
        List.of(),
        Optional.empty(),
        Duration.ZERO,
        List.of(),
        List.of(),
        JvmStack.PLAIN);
  }

  public Request withArguments(List<String> others) {
    return new Request(input, others, readable, folder, overtime, given, collected, stack);
  }

  public Request withFiles(List<Path> toRead, Path workingFolder) {
    return new Request(
        input, arguments, toRead, Optional.of(workingFolder), overtime, given, collected, stack);
  }

  public Request withOvertime(Duration other) {
    return new Request(input, arguments, readable, folder, other, given, collected, stack);
  }

  public Request exchanging(List<SourceFile> toGive, List<String> toCollect) {
    return new Request(input, arguments, readable, folder, overtime, toGive, toCollect, stack);
  }

  public Request withStack(JvmStack other) {
    return new Request(input, arguments, readable, folder, overtime, given, collected, other);
  }
}

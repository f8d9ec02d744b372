package gavel.source;

import gavel.base.ByteSize;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How to build and run one language: an entry of languages.yaml.
 *
 * @param headers extensions of files that are kept beside the sources but not compiled themselves
 * @param tool names under which its compiler or interpreter may be on the PATH
 * @param locate arguments that make the tool print its real path, then the folders that it reads
 * @param version arguments that make the tool print its version
 * @param debug what --debug adds to the compiler's command
 * @param debugs whether this is the language as --debug builds and runs it
 * @param precompile a command that precompiles bits/stdc++.h, if the language has it
 * @param check a command that must succeed after the compiler
 * @param warmUp a program whose build fills the compiler's own cache, or ""
 * @param hello a program that prints "ok", to prove that the toolchain works
 * @param family its own id, or that of the language whose files it runs in another way
 * @param folders where the tool may be besides the PATH
 */
public record Language(
    String id,
    String name,
    List<String> extensions,
    List<String> headers,
    List<String> tool,
    List<String> locate,
    List<String> version,
    List<String> compile,
    List<String> debug,
    boolean debugs,
    List<String> precompile,
    List<String> check,
    String warmUp,
    Server server,
    List<String> run,
    Map<String, String> environment,
    List<String> readable,
    Installation install,
    String hello,
    String family,
    List<String> folders,
    Allowances allowances,
    Symptoms symptoms) {

  /** How a server can start its programs' runs. */
  public enum Server {
    NONE,
    SPAWN,
    FORK
  }

  /**
   * What it needs beyond the usual. {@code memory} is its runtime's, on top of a problem's limit.
   * {@code reserved} is what the runtime may ask for besides, and leave untouched.
   */
  public record Allowances(
      ByteSize memory,
      ByteSize reserved,
      Optional<Duration> compileTime,
      Optional<ByteSize> compileMemory) {}

  /**
   * Regular expressions for what its runtime prints as a program dies.
   *
   * @param crash its first group that matches says what happened
   */
  public record Symptoms(Optional<String> crash, Optional<String> outOfMemory) {}

  /** Whether it runs another language's files, and only when it is chosen. */
  public boolean isVariant() {
    return !family.equals(id);
  }

  /** Whether one of its commands has this placeholder. */
  public boolean uses(String placeholder) {
    return Stream.of(compile, check, run)
        .flatMap(List::stream)
        .anyMatch(word -> word.contains(placeholder));
  }

  public boolean isJava() {
    return id.equals("java");
  }

  /** C, C++, or another language whose sources paste headers in. */
  public boolean hasHeaders() {
    return !headers.isEmpty();
  }

  /** Whether this stands for a folder with its own build and run scripts. */
  public boolean isScripted() {
    return extensions.isEmpty();
  }

  /** Whether a file of this name is a source in this language, in any letter case. */
  public boolean owns(String fileName) {
    return hasExtension(fileName, extensions);
  }

  public Source helloSource() {
    return Source.of("hello." + extensions.get(0), this, hello);
  }

  /** Whether a file of this name is a header. */
  public boolean includes(String fileName) {
    return hasExtension(fileName, headers);
  }

  private static boolean hasExtension(String fileName, List<String> extensions) {
    String lower = fileName.toLowerCase(Locale.ROOT);
    return extensions.stream()
        .anyMatch(extension -> lower.endsWith("." + extension.toLowerCase(Locale.ROOT)));
  }

  public Language forDebugging() {
    return new Language(
        id,
        name,
        extensions,
        headers,
        tool,
        locate,
        version,
        Stream.concat(compile.stream(), debug.stream()).toList(),
        List.of(),
        true,
        List.of(),
        check,
        warmUp,
        server,
        run,
        environment,
        readable,
        install,
        hello,
        family,
        folders,
        allowances,
        symptoms);
  }

  public boolean sanitizes() {
    return compile.stream().anyMatch(word -> word.startsWith("-fsanitize="));
  }
}

package gavel.source;

import gavel.base.ByteSize;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to build and run one language: an entry of languages.yaml. docs/languages.md describes each
 * key.
 *
 * @param family its own id or, for a variant such as PyPy, the id of the language whose files it
 *     runs
 * @param headers extensions of files that are copied beside the sources but not compiled
 * @param debugs whether this is the language as --debug builds and runs it
 * @param flags what the user has added, for their own program
 */
public record Language(
    String id,
    String name,
    String family,
    List<String> extensions,
    List<String> headers,
    Tool tool,
    Commands commands,
    RuntimeTraits runtime,
    boolean debugs,
    UserFlags flags) {
  /** What builds a language's programs. */
  public enum BuilderKind {
    /** The compiler of the JDK that runs gavel. */
    JDK,
    /** The commands of the language's entry. */
    COMMANDS
  }

  /** Which kind of server can start a program's runs more quickly than gavel can. */
  public enum Server {
    NONE,
    SPAWN,
    FORK
  }

  /**
   * A language's compiler or interpreter.
   *
   * @param names what it may be called on the PATH
   * @param folders where else to look for it
   * @param locate arguments that make it print its real path, then the folders that it reads
   * @param version arguments that make it print its version
   * @param readable more paths that it needs inside the sandbox
   * @param hello a program that prints "ok", to prove that it works, or ""
   */
  public record Tool(
      List<String> names,
      List<String> folders,
      List<String> locate,
      List<String> version,
      List<String> readable,
      Installation install,
      String hello) {}

  /**
   * How programs are built and started.
   *
   * @param debug what --debug adds to the compiler's command or, for the JDK, to the JVM's
   * @param precompile a command that precompiles bits/stdc++.h
   * @param check a command that must succeed after the compiler
   * @param warmUp a program whose build fills the compiler's own cache, or ""
   */
  public record Commands(
      BuilderKind builder,
      List<String> compile,
      Optional<Duration> compileTime,
      Optional<ByteSize> compileMemory,
      List<String> debug,
      List<String> precompile,
      List<String> check,
      String warmUp,
      List<String> run,
      Server server,
      Map<String, String> environment) {}

  /**
   * What a language's runtime needs, and what it prints when a program fails.
   *
   * @param memory what it may use on top of a problem's limit
   * @param reserved what it may allocate beyond that, as long as it never touches it
   * @param crash a regular expression whose first matching group gives the cause of a crash
   * @param outOfMemory a regular expression for its report that memory ran out
   */
  public record RuntimeTraits(
      ByteSize memory, ByteSize reserved, Optional<String> crash, Optional<String> outOfMemory) {}

  /** Whether it runs another language's files, and only when it is chosen. */
  public boolean isVariant() {
    return !family.equals(id);
  }

  /**
   * Whether gavel compiles it to class files itself. Such code is joined with provided code class
   * by class, and can use jars, bans and JUnit tests.
   */
  public boolean buildsClasses() {
    return commands.builder() == BuilderKind.JDK;
  }

  /** Whether it needs a compiler or interpreter besides the JDK that runs gavel. */
  public boolean needsTool() {
    return !tool.names().isEmpty();
  }

  /** True of C, C++ and any other language whose sources include headers. */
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

  /** Whether a file of this name is a header. */
  public boolean includes(String fileName) {
    return hasExtension(fileName, headers);
  }

  /** Whether a file of this name is a source or a header. */
  public boolean isCode(String fileName) {
    return owns(fileName) || includes(fileName);
  }

  private static boolean hasExtension(String fileName, List<String> extensions) {
    String lower = fileName.toLowerCase(Locale.ROOT);
    return extensions.stream()
        .anyMatch(extension -> lower.endsWith("." + extension.toLowerCase(Locale.ROOT)));
  }

  /** A source of one file, named {@code stem} with the language's first extension. */
  public Source source(String stem, String text) {
    return Source.of(stem + "." + extensions.get(0), this, text);
  }

  public Source helloSource() {
    return source("hello", tool.hello());
  }

  public Installation install() {
    return tool.install();
  }

  public List<String> debug() {
    return commands.debug();
  }

  public Language forDebugging() {
    return new Language(
        id, name, family, extensions, headers, tool, commands, runtime, true, flags);
  }

  public Language with(UserFlags others) {
    return new Language(
        id, name, family, extensions, headers, tool, commands, runtime, debugs, others);
  }

  /** Whether programs run from their source, so that there is no compiler to take flags. */
  public boolean isInterpreted() {
    return commands.run().contains("{main}") || commands.run().contains("{plain-main}");
  }

  /** The compiler's command, with the arguments of --debug if that is on. */
  public List<String> compile() {
    return debugs
        ? Stream.concat(commands.compile().stream(), debug().stream()).toList()
        : commands.compile();
  }

  public boolean sanitizes() {
    return compile().stream().anyMatch(word -> word.startsWith("-fsanitize="));
  }

  /** Whether one of its commands has this placeholder. */
  public boolean uses(String placeholder) {
    return Stream.of(compile(), commands.check(), commands.run())
        .flatMap(List::stream)
        .anyMatch(word -> word.contains(placeholder));
  }

  /** An id names one entry, and comparing the other fields would slow every start. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Language language
        && id.equals(language.id)
        && debugs == language.debugs
        && flags.key().equals(language.flags.key());
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }
}

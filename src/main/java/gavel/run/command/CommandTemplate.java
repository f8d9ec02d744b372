package gavel.run.command;

import gavel.base.Limits;
import gavel.base.Os;
import gavel.base.Resources;
import gavel.base.store.Data;
import gavel.run.CompileLimits;
import gavel.run.Jdk;
import gavel.run.JvmStack;
import gavel.run.RunContext;
import gavel.run.ThreadStacks;
import gavel.run.sandbox.Command;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * Fills the placeholders of a language's command. No shell is involved, so a name stays one
 * argument.
 */
record CommandTemplate(Toolchain toolchain, Source source, Path build, Path precompiled) {
  private static final String STACK_GUARD = "gavel-stack-guard.c";
  private static final String NODE_STREAMS = "gavel-node-streams.cjs";
  private static final String JVM_STACK = "{jvm-stack}";
  private static final String GUEST_JAR = "gavel-guest.jar";
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "\\{(tool|tool-with-stack|build|program|main|plain-main|precompiled|stack-guard|guest-jar|java|home|memory-mb|stack-kb)}");

  /** A runtime that checks its own stack must reach its limit before the system's. */
  private static final long STACK_MARGIN_KB = 256;

  private static final long LARGEST_STACK_KB = 1 << 20;

  private static final String HEADER_FOLDER = "{header-folder}";
  static final String STATIC_RUNTIME = "{static-runtime}";
  static final String GUARD_PLACEHOLDER = "{stack-guard}";
  private static final Set<String> MAIN_NAMES = Set.of("main", "__main__");

  /**
   * The file in which the program starts. For a problem's own program that is the file named main,
   * or else the only one that can start.
   */
  static Optional<String> mainFile(Source source) {
    return source
        .start()
        .or(
            () ->
                source.units().stream()
                    .map(SourceFile::name)
                    .filter(
                        name ->
                            MAIN_NAMES.contains(
                                FilenameUtils.removeExtension(name).toLowerCase(Locale.ROOT)))
                    .findFirst())
        .or(() -> soleStart(source));
  }

  static boolean lacksItsMain(Source source) {
    return (source.language().uses("{main}") || source.language().uses("{plain-main}"))
        && mainFile(source).isEmpty();
  }

  private static Optional<String> soleStart(Source source) {
    List<String> starts =
        source.units().stream()
            .filter(unit -> unit.outlined().starts())
            .map(SourceFile::name)
            .toList();
    return starts.size() == 1 ? Optional.of(starts.get(0)) : Optional.empty();
  }

  CommandTemplate(Toolchain toolchain, Source source, Path build) {
    this(toolchain, source, build, build);
  }

  /** Writes the source's files, and the helper files that the commands refer to. */
  void placeFiles() throws IOException {
    for (SourceFile file : source.files()) {
      BuildCache.place(build, file.name(), file.content());
    }
    plainNames().placeIn(build);
    if (guardsTheStack()) {
      BuildCache.place(
          build, STACK_GUARD, Data.of(Resources.bytes(CommandTemplate.class, "stack-guard.c")));
    }
    if (source.language().uses("{dev-stdin}")) {
      BuildCache.place(build, NODE_STREAMS, nodeStreams());
    }
    if (source.language().uses("{guest-jar}")) {
      BuildCache.place(build, GUEST_JAR, Jdk.guestJar());
    }
  }

  /** What Node loads before a program. */
  static Data nodeStreams() {
    return Data.of(Resources.bytes(CommandTemplate.class, "node-streams.cjs"));
  }

  /** The guard is written for Linux. Elsewhere a linker may not even take its C source. */
  boolean guardsTheStack() {
    return Os.CURRENT == Os.LINUX && source.language().uses(GUARD_PLACEHOLDER);
  }

  boolean runsOnAJvm() {
    return source.language().uses(JVM_STACK);
  }

  /** Call this after the compiler has succeeded. */
  void finishBuild() throws IOException {
    Path jar = build.resolve("program.jar");
    if (runsOnAJvm() && Files.isRegularFile(jar, LinkOption.NOFOLLOW_LINKS)) {
      ThreadStacks.makeDivisible(jar);
    }
  }

  /** Rewrites a toolchain's message so that files have the names that their author gave them. */
  String withOriginalNames(String message) {
    return plainNames().restoredIn(message.replace(build + File.separator, ""));
  }

  private PlainNames plainNames() {
    return new PlainNames(source);
  }

  /** A compiler's command, to run in the build folder. */
  Command compiler(List<String> template) {
    Limits limits = CompileLimits.of(toolchain.language());
    return new Command(
            fill(template, limits, JvmStack.PLAIN),
            environment(build, limits),
            build,
            toolchain.readable(),
            CompileLimits.quota(limits),
            Command.Role.BUILD)
        .reading(List.of(precompiled));
  }

  /**
   * Builds a source of gavel's own with one of the language's commands.
   *
   * @throws IOException also if the command fails
   */
  void buildWith(List<String> command, RunContext context) throws IOException {
    placeFiles();
    if (!context.run(compiler(command), OutputStream.nullOutputStream()).succeeded()) {
      throw new IOException(source.name() + " does not compile");
    }
  }

  Path program() {
    return build.resolve(Os.CURRENT == Os.WINDOWS ? "gavel-program.exe" : "gavel-program");
  }

  /** The file to start so that the program gets its stack. On Windows that is a patched copy. */
  String withStack(Path executable, Limits limits) {
    return (Os.CURRENT == Os.WINDOWS
            ? WindowsExecutable.withStack(executable, build, limits.stack())
            : executable)
        .toString();
  }

  List<String> fill(List<String> template, Limits limits, JvmStack stack) {
    List<String> arguments = new ArrayList<>();
    for (String word : template) {
      if (source.language().flags().removes(word)) {
        continue;
      }
      if (word.equals("{sources}") || word.equals("{plain-sources}")) {
        source.units().forEach(file -> arguments.add(asOperand(plainNames().of(file.name()))));
      } else if (word.equals(STATIC_RUNTIME)) {
        arguments.addAll(toolchain.staticRuntime().get());
      } else if (word.equals(JVM_STACK)) {
        arguments.addAll(stack.options(limits.stack()));
      } else if (word.equals("{dev-stdin}")) {
        arguments.add("--require=" + build.resolve(NODE_STREAMS));
      } else if (word.contains(HEADER_FOLDER)) {
        headerFolders().forEach(folder -> arguments.add(word.replace(HEADER_FOLDER, folder)));
      } else if (!word.contains(GUARD_PLACEHOLDER) || guardsTheStack()) {
        arguments.add(filled(word, limits));
      }
    }
    return arguments;
  }

  Map<String, String> environment(Path folder, Limits limits) {
    Map<String, String> environment = toolchain.environment(folder);
    toolchain
        .language()
        .commands()
        .environment()
        .forEach((name, value) -> environment.put(name, filled(value, limits)));
    return environment;
  }

  private String filled(String word, Limits limits) {
    return PLACEHOLDER
        .matcher(word)
        .replaceAll(found -> Matcher.quoteReplacement(value(found.group(1), limits)));
  }

  /**
   * Every folder that contains a header at any depth, as the student's own build may search any of
   * them.
   */
  private Set<String> headerFolders() {
    Set<String> folders = new TreeSet<>();
    for (SourceFile file : source.included()) {
      for (int end = file.name().lastIndexOf('/');
          end > 0;
          end = file.name().lastIndexOf('/', end - 1)) {
        folders.add("./" + file.name().substring(0, end));
      }
    }
    return folders;
  }

  private String value(String placeholder, Limits limits) {
    return switch (placeholder) {
      case "tool" -> toolchain.tool().toString();
      case "tool-with-stack" -> withStack(toolchain.tool(), limits);
      case "build" -> build.toString();
      case "program" -> program().toString();
      case "main" -> build.resolve(mainFile(source).orElseThrow()).toString();
      case "plain-main" ->
          build.resolve(plainNames().of(mainFile(source).orElseThrow())).toString();
      case "guest-jar" -> build.resolve(GUEST_JAR).toString();
      case "precompiled" -> precompiled.toString();
      case "java" -> Jdk.java().toString();
      case "home" -> toolchain.home().toString();
      case "memory-mb" -> Long.toString(Math.max(1, limits.memory().bytes() >> 20));
      case "stack-kb" ->
          Long.toString(Math.min(limits.stack().toKilobytes(), LARGEST_STACK_KB) - STACK_MARGIN_KB);
      default -> STACK_GUARD;
    };
  }

  /** A name that starts with - or @ would be read as an option. */
  private static String asOperand(String name) {
    return Character.isLetterOrDigit(name.charAt(0)) ? name : "./" + name;
  }
}

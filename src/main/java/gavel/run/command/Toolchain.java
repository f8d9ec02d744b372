package gavel.run.command;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Os;
import gavel.base.store.Folders;
import gavel.run.Jdk;
import gavel.run.RunContext;
import gavel.run.sandbox.portable.TrustedTool;
import gavel.source.Language;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A language's compiler or interpreter, as found on this machine.
 *
 * @param readable the folders that it needs, if it lies outside the system's own
 * @param userEnvironment for asking the tool about itself; no source is built or run in it
 */
record Toolchain(
    Language language,
    Path tool,
    List<Path> readable,
    Map<String, String> userEnvironment,
    Lazy<List<String>> staticRuntime) {
  static final String QUICK_LINKER = "-fuse-ld=gold";

  private static final String PARTS_OF_AN_INSTALLATION =
      "{bin,lib,lib64,libexec,include,*-linux-*}";

  static Optional<Toolchain> find(Language language, Map<String, String> environment) {
    for (Path candidate : ToolSearch.candidates(language, environment, Os.CURRENT)) {
      // What is on the PATH may be a version manager's shim, which needs the user's whole
      // environment.
      List<String> located =
          language.tool().locate().isEmpty()
              ? List.of(candidate.toString())
              : TrustedTool.ask(candidate, language.tool().locate(), environment);
      if (!located.isEmpty()) {
        Path first = Path.of(located.get(0));
        Path tool =
            Files.isDirectory(first)
                ? first.resolve("bin").resolve(Folders.name(candidate))
                : first;
        List<Path> readable = new ArrayList<>(installation(tool));
        Stream.concat(located.stream(), language.tool().readable().stream())
            .map(Path::of)
            .forEach(readable::add);
        readable.addAll(Folders.withLinks(first));
        if (language.uses("{java}")) {
          readable.addAll(Jdk.files());
        }
        if (language.debugs() && language.sanitizes()) {
          // Sanitizers read their options, and the place of the stack, in /proc/self.
          readable.add(Path.of("/proc"));
        }
        return Optional.of(
            new Toolchain(
                language,
                tool,
                readable,
                environment,
                new Lazy<>(() -> staticRuntime(language, tool, environment))));
      }
    }
    return Optional.empty();
  }

  /** Changes when the tool is upgraded, or its commands are edited. */
  String identity() {
    File file = tool.toFile();
    return String.join(
        "\n",
        tool.toString(),
        file.length() + " " + file.lastModified(),
        language.compile().toString(),
        language.commands().check().toString(),
        language.commands().run().toString(),
        language.commands().environment().toString());
  }

  String describe() {
    List<String> version =
        language.tool().version().isEmpty()
            ? List.of()
            : TrustedTool.ask(tool, language.tool().version(), userEnvironment);
    return version.isEmpty() ? tool.toString() : version.get(0) + " at " + tool;
  }

  /**
   * Options that link the C++ library statically, as loading it takes over a third of a short run.
   * There are none on systems that have only the shared library. Gold does that linking in half the
   * time.
   */
  private static List<String> staticRuntime(
      Language language, Path tool, Map<String, String> environment) {
    if (language.debugs()
        || !language.uses(CommandTemplate.STATIC_RUNTIME)
        || TrustedTool.ask(tool, List.of("-print-file-name=libstdc++.a"), environment).stream()
            .noneMatch(line -> new File(line).isAbsolute())) {
      return List.of();
    }
    List<String> options = new ArrayList<>(List.of("-static-libstdc++", "-static-libgcc"));
    if (Os.CURRENT == Os.LINUX && Files.isExecutable(tool.resolveSibling("ld.gold"))) {
      options.add(QUICK_LINKER);
    }
    return options;
  }

  /**
   * The tool's installation: the folder above its own. Homebrew and conda put only a script there,
   * and the real installation in libexec.
   */
  Path home() {
    Path prefix = real(tool).resolveSibling("..").normalize();
    return Stream.of("libexec/" + language.id(), "libexec")
        .map(prefix::resolve)
        .filter(inner -> Files.exists(inner.resolve("bin").resolve(Folders.name(tool))))
        .findFirst()
        .orElse(prefix);
  }

  Map<String, String> environment(Path folder) {
    Map<String, String> environment = RunContext.environment(folder);
    environment.put("PATH", tool.getParent() + File.pathSeparator + environment.get("PATH"));
    if (language.sanitizes()) {
      // The leak checker traces the process, which the sandbox denies; and a leak is no wrong
      // answer.
      environment.put("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1");
      environment.put("LSAN_OPTIONS", "detect_leaks=0");
    }
    return environment;
  }

  private static List<Path> installation(Path tool) {
    Path prefix = real(tool).resolveSibling("..").normalize();
    List<Path> parts = new ArrayList<>(List.of(tool));
    try (DirectoryStream<Path> entries =
        Files.newDirectoryStream(prefix, PARTS_OF_AN_INSTALLATION)) {
      entries.forEach(parts::add);
      return parts;
    } catch (IOException e) {
      throw new JudgeException("cannot read " + prefix, e);
    }
  }

  static Path real(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      throw new JudgeException("cannot read " + file, e);
    }
  }
}

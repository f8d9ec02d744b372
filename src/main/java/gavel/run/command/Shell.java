package gavel.run.command;

import static java.util.Objects.requireNonNull;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.FileTrees;
import gavel.run.Jdk;
import gavel.run.RunContext;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.ProcessQuota;
import gavel.run.sandbox.Sandbox;
import gavel.run.sandbox.portable.TrustedTool;
import gavel.source.Language;
import gavel.source.Source;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the commands that run a line of shell, with all of the installed toolchains at hand. */
final class Shell {
  /**
   * Data that common tools and libraries read. The rest of these folders may hold a site's or a
   * user's.
   */
  private static final Map<String, String> DATA =
      Map.of(
          "/etc", "{fonts,magic,mime.types,nsswitch.conf,protocols,services}",
          "/usr/share",
              "{cmake*,dict,file,fontconfig,fonts,git-core,java,misc,perl,perl5,pkgconfig,terminfo}");

  /**
   * The sandbox starts a program in the background of a shell, which leaves these signals ignored.
   */
  private static final List<String> RESETTING =
      List.of("/usr/bin/env", "--default-signal=INT,QUIT");

  private final List<String> start;
  private final Map<String, Toolchain> toolchains = new HashMap<>();
  private final Set<Path> readable = new LinkedHashSet<>(Jdk.files());
  private final List<Path> tools = new ArrayList<>();

  private final Path nodeStreams;

  Shell(List<Language> languages, Map<String, String> environment, RunContext context) {
    nodeStreams = context.scratch().newFile("node-streams.cjs", CommandTemplate.nodeStreams());
    readable.add(nodeStreams);
    DATA.forEach(
        (folder, names) -> {
          try (DirectoryStream<Path> found = Files.newDirectoryStream(Path.of(folder), names)) {
            found.forEach(readable::add);
          } catch (IOException absent) {
            // Not every system has the folder.
          }
        });
    start =
        TrustedTool.ask(
                    Path.of(RESETTING.get(0)), List.of(RESETTING.get(1), "echo", "ok"), environment)
                .equals(List.of("ok"))
            ? RESETTING
            : List.of();
    for (Language language : languages) {
      Optional.of(language)
          .filter(Language::needsTool)
          .flatMap(any -> Toolchain.find(language, environment))
          .ifPresent(
              found -> {
                toolchains.put(language.id(), found);
                if (isWithinReach(found, context)) {
                  readable.addAll(filesOf(found));
                  tools.add(found.tool());
                }
              });
    }
    // Every launch pays for each path and for each link on its way.
    List<Path> real =
        readable.stream().filter(Files::exists).map(Toolchain::real).sorted().toList();
    readable.clear();
    for (Path path : real) {
      if (readable.stream().noneMatch(path::startsWith)) {
        readable.add(path);
      }
    }
  }

  /** A virtual environment keeps commands such as pylint beside its link to Python. */
  private static List<Path> filesOf(Toolchain toolchain) {
    return Stream.concat(
            toolchain.readable().stream(), Stream.of(toolchain.tool().resolveSibling("")))
        .toList();
  }

  /**
   * Another user may be kept from a toolchain, and that must fail only the programs in its
   * language.
   */
  private static boolean isWithinReach(Toolchain toolchain, RunContext context) {
    if (!context.sandbox().name().equals(Sandbox.USER)) {
      return true;
    }
    Path folder = context.scratch().newFolder("trial");
    try {
      return context
          .run(
              Command.trial(List.of("/bin/sh", "-c", ":"), folder).reading(filesOf(toolchain)),
              OutputStream.nullOutputStream())
          .succeeded();
    } catch (JudgeException closed) {
      return false;
    } finally {
      FileTrees.delete(folder);
    }
  }

  /** Empty for Java, whose tools are those of gavel's own JDK. */
  Optional<Toolchain> toolchain(Language language) {
    return Optional.ofNullable(toolchains.get(language.id()));
  }

  /**
   * The line has the folder with the program's files as $0, the language's tool as $1, and its
   * installation as $2.
   */
  Command command(
      String line,
      Language language,
      Path files,
      Path folder,
      Limits limits,
      ProcessQuota quota,
      Command.Role role) {
    Optional<Toolchain> own = toolchain(language);
    Path tool = own.map(Toolchain::tool).orElse(Jdk.java());
    Map<String, String> environment =
        own.map(
                found ->
                    new CommandTemplate(found, Source.of("", language, List.of()), files)
                        .environment(folder, limits))
            .orElseGet(() -> RunContext.environment(folder));
    environment.put("NODE_OPTIONS", "--require=\"" + nodeStreams + "\"");
    String system = requireNonNull(RunContext.environment(folder).get("PATH"));
    // The system's folders come last, or its python3 would hide the one that gavel has found.
    List<String> systemFolders = List.of(system.split(File.pathSeparator));
    environment.put(
        "PATH",
        Stream.concat(Stream.of(Jdk.java(), tool), tools.stream())
            .map(found -> found.resolveSibling("").toString())
            .filter(place -> !systemFolders.contains(place))
            .distinct()
            .map(place -> place + File.pathSeparator)
            .collect(Collectors.joining("", "", system)));
    return new Command(
            List.of(
                "/bin/sh",
                "-c",
                line,
                files.toString(),
                tool.toString(),
                own.map(found -> found.home().toString()).orElse("")),
            environment,
            folder,
            List.copyOf(readable),
            quota,
            role)
        .inserting(0, role.builds() ? List.of() : start)
        .reading(own.map(Shell::filesOf).orElse(List.of()))
        .reading(List.of(files));
  }
}

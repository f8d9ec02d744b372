package gavel.judge.tools;

import gavel.base.BadInputException;
import gavel.base.Cancellation;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.problem.Problem;
import gavel.problem.Tool;
import gavel.run.Build;
import gavel.run.Cores;
import gavel.run.GuestServer;
import gavel.run.Program;
import gavel.run.Runner;
import gavel.run.machine.Toolchains;
import gavel.source.BuildInput;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.SourceReader;
import gavel.source.handin.ProgramFinder;
import gavel.source.handin.Wanted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A problem's own programs, each read, built and opened once, and only when it is needed. */
public final class Toolbox implements AutoCloseable {
  private record Opening(Key program, Limits limits) {}

  private final Toolchains toolchains;
  private final Cores cores;
  private final ToolOutputs outputs;
  private final Map<Path, Lazy<Source>> sources = new ConcurrentHashMap<>();
  private final Map<Path, Key> keys = new ConcurrentHashMap<>();
  private final Map<Path, Key> sourceKeys = new ConcurrentHashMap<>();
  private final Map<Key, Lazy<Program>> programs = new ConcurrentHashMap<>();
  private final Map<Opening, Lazy<Runner>> runners = new ConcurrentHashMap<>();

  public Toolbox(Toolchains toolchains, Cores cores, ToolOutputs outputs) {
    this.toolchains = toolchains;
    this.cores = cores;
    this.outputs = outputs;
  }

  /** The limit that many runs of these programs must share. */
  public Cores cores() {
    return cores;
  }

  public ToolOutputs outputs() {
    return outputs;
  }

  /** For a problem that allows only one. */
  public Language languageOf(Problem problem) {
    Wanted wanted = problem.wanted(toolchains.languages());
    return wanted.chosen().orElse(wanted.allowed().get(0));
  }

  /** Finds a problem's own solution in a folder, as a student's would be found. */
  Source handedIn(Path folder, Problem problem) {
    Wanted usual = problem.wanted(toolchains.languages());
    return ProgramFinder.at(
        folder,
        new Wanted(
            usual.known(),
            usual.allowed(),
            language -> problem.provided(language).withoutBans(),
            usual.chosen()));
  }

  public Source source(Path path) {
    return sources.computeIfAbsent(path, key -> new Lazy<>(() -> read(path))).get();
  }

  /** A digest of a program's source and its toolchain. */
  Key key(Path path) {
    BuildInput input = BuildInput.alone(source(path));
    return keys.computeIfAbsent(path, absent -> key(input));
  }

  public Key key(BuildInput input) {
    return Key.of(input.key().hex(), toolchains.fingerprint(input.language()).hex());
  }

  /** Identifies a program's source and how it is called, but not its toolchain. */
  public String content(Tool tool) {
    return List.of(
            sourceKeys.computeIfAbsent(tool.path(), path -> source(path).key()),
            tool.convention(),
            Key.of(tool.arguments()),
            tool.limits())
        .toString();
  }

  /** As {@link #content}, with the toolchain. */
  public String identity(Tool tool) {
    return content(tool) + key(tool.path());
  }

  /** For a program that is run once and may not compile. The caller closes it. */
  public Optional<Program> tryToBuild(BuildInput input) {
    return toolchains.build(input, Cancellation.NEVER) instanceof Build.Built built
        ? Optional.of(built.program())
        : Optional.empty();
  }

  public Program program(String role, Path path) {
    return program(role, BuildInput.alone(source(path)), key(path));
  }

  public Program program(String role, BuildInput input) {
    return program(role, input, input.key());
  }

  Program program(String role, BuildInput input, Key key) {
    return programs
        .computeIfAbsent(key, absent -> new Lazy<>(() -> toolchains.buildTool(role, input)))
        .get();
  }

  public Runner runner(String role, Path path, Limits limits) {
    return runner(role, BuildInput.alone(source(path)), key(path), limits);
  }

  Runner runner(String role, BuildInput input, Key key, Limits limits) {
    return runners
        .computeIfAbsent(
            new Opening(key, limits),
            absent -> new Lazy<>(() -> program(role, input, key).open(limits)))
        .get();
  }

  /** Starts a guest that drives a tool in these jars. The caller closes it. */
  public GuestServer serve(Class<?> main, List<Path> jars) {
    return toolchains.serve(main, jars);
  }

  /** A lone file comes with the headers beside it, as a checker needs its testlib.h. */
  private Source read(Path path) {
    Source source = SourceReader.readTool(path, toolchains.languages());
    List<String> headers = source.language().headers();
    if (Files.isDirectory(path) || headers.isEmpty()) {
      return source;
    }
    try (Stream<Path> beside = Files.list(path.toAbsolutePath().resolveSibling(""))) {
      Stream<SourceFile> included =
          beside
              .filter(
                  file ->
                      Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                          && headers.stream()
                              .anyMatch(extension -> file.toString().endsWith("." + extension)))
              .sorted()
              .map(file -> new SourceFile(String.valueOf(file.getFileName()), Data.of(file)));
      return Source.of(
          source.name(),
          source.language(),
          Stream.concat(source.files().stream(), included).toList());
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    }
  }

  @Override
  public void close() {
    runners.values().forEach(runner -> runner.ifMade().ifPresent(Runner::close));
    programs.values().forEach(program -> program.ifMade().ifPresent(Program::close));
  }
}

package gavel.prepare;

import gavel.core.BadInputException;
import gavel.core.Lazy;
import gavel.core.Place;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.language.SourceReader;
import gavel.problem.Problem;
import gavel.problem.Tool;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Runner;
import gavel.store.Data;
import gavel.store.Key;
import gavel.workbench.Workbench;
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
final class Toolbox implements AutoCloseable {
  private record Opening(Key program, Limits limits) {}

  private final Problem problem;
  private final Workbench workbench;
  private final Map<Path, Lazy<Source>> sources = new ConcurrentHashMap<>();
  private final Map<Path, Key> keys = new ConcurrentHashMap<>();
  private final Map<Path, Key> sourceKeys = new ConcurrentHashMap<>();
  private final Map<Key, Lazy<Program>> programs = new ConcurrentHashMap<>();
  private final Map<Opening, Lazy<Runner>> runners = new ConcurrentHashMap<>();

  Toolbox(Problem problem, Workbench workbench) {
    this.problem = problem;
    this.workbench = workbench;
  }

  Source source(Path path) {
    return sources
        .computeIfAbsent(
            path,
            key ->
                new Lazy<>(
                    () ->
                        problem.reference().equals(Optional.of(path))
                            ? asSolution(read(path))
                            : read(path)))
        .get();
  }

  /** Covers the source and its toolchain. */
  Key key(Path path) {
    Source source = source(path);
    return keys.computeIfAbsent(path, absent -> key(source));
  }

  Key key(Source source) {
    return Key.of(source.key().hex(), workbench.fingerprint(source.language()).hex());
  }

  /** Covers the program's source and how it is called, but not its toolchain. */
  String content(Tool tool) {
    return List.of(
            sourceKeys.computeIfAbsent(tool.path(), path -> source(path).key()),
            tool.convention(),
            Key.of(tool.arguments()),
            tool.limits())
        .toString();
  }

  /** Covers the toolchain too. */
  String identity(Tool tool) {
    return content(tool) + key(tool.path());
  }

  Program program(String role, Path path) {
    return program(role, source(path), key(path));
  }

  Program program(String role, Source source) {
    return program(role, source, source.key());
  }

  Program program(String role, Source source, Key key) {
    return programs
        .computeIfAbsent(key, absent -> new Lazy<>(() -> workbench.buildTool(role, source)))
        .get();
  }

  private Source asSolution(Source source) {
    Source joined = source.with(problem.provided(source.language()).withoutBans());
    if (joined.units().isEmpty() && !source.units().isEmpty()) {
      throw new BadInputException(
          Place.of(problem.origin().path()),
          "the reference "
              + source.name()
              + " is replaced by a provided file; leave out of 'provided' what students are to write");
    }
    return joined;
  }

  Runner runner(String role, Path path, Limits limits) {
    return runner(role, source(path), key(path), limits);
  }

  Runner runner(String role, Source source, Key key, Limits limits) {
    return runners
        .computeIfAbsent(
            new Opening(key, limits),
            absent -> new Lazy<>(() -> program(role, source, key).open(limits)))
        .get();
  }

  /** A lone file comes with the headers beside it, as a checker needs its testlib.h. */
  private Source read(Path path) {
    Source source = SourceReader.readTool(path, workbench.languages());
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

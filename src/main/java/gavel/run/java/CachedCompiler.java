package gavel.run.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.Cache;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.guest.Compilation;
import gavel.guest.CompileRequest;
import gavel.run.java.jvm.GuestJvm;
import gavel.source.BuildInput;
import gavel.source.Provided;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Compiles Java, or takes the result from the cache. Safe to call from several threads. */
final class CachedCompiler {
  private static final String CACHE = "java";

  /**
   * The result of a compilation from which optional files with errors were left out.
   *
   * @param leftOut by file name, the errors that kept each file out. They may be in another file
   *     that it uses
   */
  record Result(Compilation compilation, Map<String, List<Compilation.Message>> leftOut) {}

  private final GuestJvm jvm;
  private final Cache cache;
  private final String identity;
  private final WarmCompiler compiler;

  CachedCompiler(GuestJvm jvm, Cache cache, String identity) {
    this.jvm = jvm;
    this.cache = cache;
    this.identity = identity;
    compiler = new WarmCompiler(jvm);
  }

  /**
   * Compiles again without each {@code optional} file that has errors. If a required file fails,
   * the result has the errors of the first attempt.
   */
  Result compile(BuildInput input, List<SourceFile> required, List<SourceFile> optional) {
    Map<String, List<Compilation.Message>> leftOut = new LinkedHashMap<>();
    Optional<Compilation> first = Optional.empty();
    while (true) {
      List<SourceFile> tried =
          optional.stream().filter(file -> !leftOut.containsKey(file.name())).toList();
      Compilation compiled =
          compile(
              input, Stream.concat(required.stream(), tried.stream()).toList(), Map.of(), false);
      first = first.or(() -> Optional.of(compiled));
      Map<String, List<Compilation.Message>> byFile =
          compiled.errors().stream().collect(Collectors.groupingBy(Compilation.Message::file));
      if (byFile.isEmpty()) {
        return new Result(compiled, leftOut);
      }
      if (!tried.stream().map(SourceFile::name).toList().containsAll(byFile.keySet())) {
        return new Result(first.orElseThrow(), Map.of());
      }
      Map<String, List<Compilation.Message>> earlier = Map.copyOf(leftOut);
      byFile.forEach((file, errors) -> leftOut.put(file, causes(errors, earlier)));
    }
  }

  /** Cuts out of the tests whatever does not compile against these classes. */
  Compilation compileTests(BuildInput input, List<SourceFile> tests, Map<String, byte[]> classes) {
    return compile(input, tests, classes, true);
  }

  /** A file that fails because another was left out gets that other file's errors. */
  private static List<Compilation.Message> causes(
      List<Compilation.Message> errors, Map<String, List<Compilation.Message>> leftOut) {
    Set<String> words =
        errors.stream()
            .flatMap(error -> Stream.of(error.text().split("\\P{javaJavaIdentifierPart}+")))
            .collect(Collectors.toSet());
    List<Compilation.Message> inherited =
        leftOut.entrySet().stream()
            .filter(file -> words.contains(FilenameUtils.getBaseName(file.getKey())))
            .sorted(Map.Entry.comparingByKey())
            .flatMap(file -> file.getValue().stream())
            .distinct()
            .toList();
    return inherited.isEmpty() ? errors : inherited;
  }

  private Compilation compile(
      BuildInput input, List<SourceFile> files, Map<String, byte[]> classes, boolean areTests) {
    if (files.isEmpty()) {
      return Compilation.failed(List.of());
    }
    Provided provided = input.provided();
    List<SourceFile> earlier =
        classes.entrySet().stream()
            .map(one -> new SourceFile(one.getKey(), Data.of(one.getValue())))
            .toList();
    String start = areTests ? "" : input.source().start().orElse("");
    Key key =
        Key.of(
            identity,
            start + areTests,
            SourceFile.key(files).hex(),
            SourceFile.key(earlier).hex(),
            provided.key().hex() + input.language().flags().key());
    return cache
        .decode(CACHE, key, Compilation::readFrom)
        .orElseGet(
            () -> {
              Map<String, byte[]> texts = new LinkedHashMap<>();
              files.forEach(file -> texts.put(file.name(), file.text().getBytes(UTF_8)));
              List<String> jars =
                  jvm.libraries().of(provided).jars().stream().map(Path::toString).toList();
              return keep(
                  key,
                  compiler.compile(
                      new CompileRequest(
                          start, texts, classes, jars, flags(input, areTests), areTests)));
            });
  }

  private List<String> flags(BuildInput input, boolean areTests) {
    Provided provided = input.provided();
    List<String> flags = new ArrayList<>(provided.requirements().options().flags());
    flags.addAll(new JavaFlags(input.language().flags()).forTheCompiler());
    if (areTests) {
      flags.remove("-Werror");
    }
    if (!flags.contains("-Werror")) {
      flags.add("-nowarn");
    }
    if (flags.contains("--enable-preview") && !flags.contains("--release")) {
      flags.addAll(List.of("-source", Integer.toString(Runtime.version().feature())));
    }
    flags.addAll(
        jvm.libraries()
            .of(provided)
            .lombok()
            .map(jar -> List.of("-processorpath", jar.toString()))
            .orElse(List.of("-proc:none")));
    // Joining strings inline starts sooner, but leaves calls of StringBuilder that may be
    // forbidden.
    flags.add(
        ForbiddenUses.reachStringBuilder(provided.requirements().forbidden())
            ? "-XDstringConcat=indyWithConstants"
            : "-XDstringConcat=inline");
    return flags;
  }

  /** Caches a result unless the compiler was stopped, as it may get further another time. */
  private Compilation keep(Key key, Compilation compiled) {
    if (compiled.errors().stream().allMatch(error -> error.line() > 0)) {
      cache.encode(CACHE, key, compiled::writeTo);
    }
    return compiled;
  }
}

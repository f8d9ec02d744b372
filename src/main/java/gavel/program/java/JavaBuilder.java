package gavel.program.java;

import static java.util.Objects.requireNonNull;

import gavel.core.JudgeException;
import gavel.guest.Compilation;
import gavel.language.Source;
import gavel.language.SourceLine;
import gavel.program.Build;
import gavel.program.Builder;
import gavel.program.RunContext;
import gavel.program.java.jvm.GuestJvm;
import gavel.program.java.jvm.JavaClasses;
import gavel.store.Cache;
import gavel.store.Data;
import gavel.store.Key;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassReader;

/** Builds Java sources: compiles or recalls them, and settles which class to start. */
public final class JavaBuilder implements Builder {
  private static final String CACHE = "java";
  private static final int CONSTANT_CLASS = 7;
  private static final int TAB_STOP = 8;
  private static final int LONGEST_QUOTED_LINE = 200;

  private final GuestJvm jvm;
  private final Cache cache;
  private final boolean alwaysFresh;
  private final WarmCompiler compiler;

  private JavaBuilder(RunContext context, Cache cache, boolean alwaysFresh) {
    this.jvm = new GuestJvm(context);
    this.cache = cache;
    this.alwaysFresh = alwaysFresh;
    this.compiler = new WarmCompiler(jvm);
  }

  /** Empty if gavel runs on a JRE. With {@code alwaysFresh}, its programs have no shortcut. */
  public static Optional<Builder> find(RunContext context, Cache cache, boolean alwaysFresh) {
    return ModuleLayer.boot()
        .findModule("jdk.compiler")
        .map(present -> new JavaBuilder(context, cache, alwaysFresh));
  }

  @Override
  public String identity() {
    return "JDK "
        + System.getProperty("java.runtime.version")
        + " ("
        + System.getProperty("java.vendor")
        + ")";
  }

  @Override
  public String describe() {
    return identity();
  }

  @Override
  public Build build(Source source) {
    Key key = Key.of(source.key().hex(), identity());
    Compilation compiled = recall(key).orElseGet(() -> keep(key, compiler.compile(source)));
    return compiled.errors().isEmpty()
        ? withMainClass(source, compiled)
        : failure(source, compiled.errors());
  }

  private Optional<Compilation> recall(Key key) {
    Optional<byte[]> cached = cache.read(CACHE, key);
    try {
      return cached.isEmpty()
          ? Optional.empty()
          : Optional.of(
              Compilation.readFrom(new DataInputStream(new ByteArrayInputStream(cached.get()))));
    } catch (IOException e) {
      throw new JudgeException("cannot read a cached build", e);
    }
  }

  /**
   * A compiler that was stopped may get further on another day, so only located errors are kept.
   */
  private Compilation keep(Key key, Compilation compiled) {
    if (compiled.errors().stream().allMatch(error -> error.line() > 0)) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try {
        compiled.writeTo(new DataOutputStream(bytes));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      cache.write(CACHE, key, Data.of(bytes.toByteArray()));
    }
    return compiled;
  }

  private Build withMainClass(Source source, Compilation compiled) {
    List<String> candidates = compiled.launchable();
    if (candidates.isEmpty()) {
      String cause =
          compiled.classes().isEmpty()
              ? "is empty: it declares no class, and so has no main method"
              : "has no main method";
      return new Build.Failed(
          source.name() + " " + cause + "; add 'public static void main(String[] args)' to a class",
          List.of());
    }
    candidates = prefer(candidates, name -> name.equals("Main") || name.endsWith(".Main"));
    candidates = prefer(candidates, compiled.publicClasses()::contains);
    List<String> tied = candidates;
    candidates =
        prefer(tied, name -> tied.stream().noneMatch(other -> uses(compiled, other, name)));
    if (candidates.size() > 1) {
      return new Build.Failed(
          source.name()
              + " has several classes with a main method: "
              + String.join(", ", candidates)
              + "; name the one to run Main",
          List.of());
    }
    return new Build.Built(
        new JavaProgram(
            jvm, source, new JavaClasses(candidates.get(0), compiled.classes()), alwaysFresh));
  }

  /** A class that uses another has that one's name in its constant pool. */
  private static boolean uses(Compilation compiled, String user, String used) {
    ClassReader reader = new ClassReader(requireNonNull(compiled.classes().get(user)));
    char[] buffer = new char[reader.getMaxStringLength()];
    return !user.equals(used)
        && IntStream.range(1, reader.getItemCount())
            .map(reader::getItem)
            .anyMatch(
                item ->
                    item > 0
                        && reader.readByte(item - 1) == CONSTANT_CLASS
                        && reader.readUTF8(item, buffer).equals(used.replace('.', '/')));
  }

  private static List<String> prefer(List<String> candidates, Predicate<String> preferred) {
    return candidates.stream().anyMatch(preferred)
        ? candidates.stream().filter(preferred).toList()
        : candidates;
  }

  /** In javac's own layout: the message, the line, and a caret. */
  private static Build.Failed failure(Source source, List<Compilation.Message> errors) {
    StringBuilder text = new StringBuilder();
    List<Build.CompileError> located = new ArrayList<>();
    for (Compilation.Message error : errors) {
      SourceLine place = new SourceLine(error.file(), error.line());
      List<String> lines = error.text().lines().toList();
      text.append(error.line() > 0 ? place + ": error: " : "").append(lines.get(0)).append('\n');
      if (error.line() > 0) {
        located.add(new Build.CompileError(place, error.text()));
        quote(source, place)
            .ifPresent(
                line ->
                    text.append(line)
                        .append('\n')
                        .append(" ".repeat(Math.max(0, error.column() - 1)))
                        .append("^\n"));
      }
      lines.stream().skip(1).forEach(line -> text.append(line).append('\n'));
    }
    return new Build.Failed(text.toString().stripTrailing(), located);
  }

  /** With tabs spread as javac counts columns. */
  private static Optional<String> quote(Source source, SourceLine place) {
    return source.files().stream()
        .filter(file -> file.name().equals(place.file()))
        .flatMap(file -> file.text().lines().skip(place.line() - 1L).limit(1))
        .findFirst()
        .filter(line -> line.length() <= LONGEST_QUOTED_LINE)
        .map(
            line -> {
              StringBuilder spread = new StringBuilder();
              line.chars()
                  .forEach(
                      c ->
                          spread.append(
                              c == '\t'
                                  ? " ".repeat(TAB_STOP - spread.length() % TAB_STOP)
                                  : String.valueOf((char) c)));
              return spread.toString();
            });
  }
}

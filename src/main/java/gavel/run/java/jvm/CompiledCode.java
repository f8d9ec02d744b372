package gavel.run.java.jvm;

import gavel.guest.Compilation;
import gavel.guest.CrashReport;
import gavel.guest.SourceText;
import gavel.run.Ending;
import gavel.run.Endings;
import gavel.run.sandbox.LimitKind;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/**
 * Class files, and the source files that they came from.
 *
 * @param classes by binary name
 * @param origins the file name of each
 */
public record CompiledCode(Map<String, byte[]> classes, Map<String, String> origins) {
  public static CompiledCode of(Compilation compiled) {
    return new CompiledCode(compiled.classes(), compiled.origins());
  }

  public CompiledCode from(Predicate<String> fileName) {
    Map<String, byte[]> kept = new TreeMap<>(classes);
    kept.keySet().removeIf(name -> !fileName.test(originOf(name)));
    return new CompiledCode(kept, origins);
  }

  public CompiledCode from(List<SourceFile> files) {
    return from(files.stream().map(SourceFile::name).collect(Collectors.toSet())::contains);
  }

  /** Merges two sets of classes. Where both have a name, {@code other} wins. */
  public CompiledCode plus(CompiledCode other) {
    CompiledCode both = new CompiledCode(new TreeMap<>(classes), new TreeMap<>(origins));
    both.classes.putAll(other.classes);
    both.origins.putAll(other.origins);
    return both;
  }

  public String originOf(String className) {
    return origins.getOrDefault(className, "");
  }

  /** The innermost line of this code in an exception's stack trace. */
  public Optional<SourceLine> lineOf(CrashReport report) {
    return report.frames().stream()
        .filter(frame -> classes.containsKey(frame.className()))
        .findFirst()
        .map(frame -> new SourceLine(originOf(frame.className()), frame.line()));
  }

  /** The ending for an uncaught exception, with the file names that the author gave. */
  public Ending ending(CrashReport report) {
    // The JDK's own code throws this error for direct buffers, and for a string or list that
    // exceeds its largest size.
    if (report.type().equals(OutOfMemoryError.class.getName())
        && report.origin().matches("(java|jdk|sun)\\.(?!lang\\.Thread).*")) {
      return new Ending.Exceeded(LimitKind.MEMORY);
    }
    String trace = report.trace();
    for (String file : Set.copyOf(origins.values())) {
      trace =
          trace.replace(
              "(" + SourceText.nameForCompiler(file) + ":",
              "(" + FilenameUtils.getName(file) + ":");
    }
    Ending.Crashed crash =
        Endings.exception(report.type(), report.summary(), trace.stripTrailing(), lineOf(report));
    return report.byLateReader()
            && report.type().matches(".*(NoSuchElement|NumberFormat|NullPointer|IO)Exception")
        ? crash.withHint(
            "a second Scanner or reader on System.in finds nothing, as the first has read ahead; make one, never close it, and pass it around")
        : crash;
  }
}

package gavel.guest;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;

/** One run of the Java compiler. */
final class CompilerPass {
  private static final int LONGEST_MESSAGE = 1000;

  /** An error, and its offset in its file's text. */
  record Fault(Compilation.Message message, long offset) {}

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final MemoryFiles files;
  private final JavacTask task;
  private final boolean warningsAreErrors;
  private final Map<String, String> texts;
  private final Map<String, SourceRepair> repairs = new HashMap<>();

  CompilerPass(
      JavaCompiler compiler, MemoryFiles files, List<String> options, Map<String, String> texts) {
    this.files = files;
    this.texts = texts;
    warningsAreErrors = options.contains("-Werror");
    List<SourceText> sources = new ArrayList<>();
    for (Map.Entry<String, String> file : texts.entrySet()) {
      sources.add(new SourceText(file.getKey(), file.getValue()));
    }
    task =
        (JavacTask)
            compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, sources);
  }

  /** {@code start} is the file in which the program starts, or "". */
  Compilation run(String start) throws IOException {
    Iterable<? extends CompilationUnitTree> units = task.parse();
    if (!faults().isEmpty()) {
      return failure();
    }
    Trees trees = Trees.instance(task);
    for (CompilationUnitTree unit : units) {
      for (Map.Entry<String, String> file : texts.entrySet()) {
        if (isIn(unit, file.getKey())) {
          repairs.put(
              file.getKey(), new SourceRepair(unit, trees.getSourcePositions(), file.getValue()));
        }
      }
    }
    Iterable<? extends Element> topLevel;
    try {
      topLevel = task.analyze();
    } catch (IllegalStateException crash) {
      // javac can crash on a source in which it has already found errors.
      if (faults().isEmpty()) {
        throw crash;
      }
      return failure();
    }
    if (!faults().isEmpty()) {
      return failure();
    }
    MainClasses mains = new MainClasses(task.getElements(), task.getTypes());
    for (Element element : topLevel) {
      TreePath place = trees.getPath(element);
      if (start.isEmpty() || (place != null && isIn(place.getCompilationUnit(), start))) {
        mains.search(element);
      }
    }
    // Generating code takes the trees apart.
    repairs.clear();
    task.generate();
    return faults().isEmpty()
        ? new Compilation(
            List.of(), files.written(), files.origins(), mains.launchable(), List.of(), List.of())
        : failure();
  }

  /**
   * For each file by name, the means to cut its errors out. There are none after a syntax error.
   */
  Map<String, SourceRepair> repairs() {
    return repairs;
  }

  List<Fault> faults() {
    List<Fault> faults = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
      if (found.getKind() == Diagnostic.Kind.ERROR
          || (warningsAreErrors && found.getKind() != Diagnostic.Kind.NOTE)) {
        String text = found.getMessage(Locale.ROOT);
        faults.add(
            new Fault(
                new Compilation.Message(
                    found.getSource() instanceof SourceText source ? source.name() : "",
                    (int) Math.max(0, found.getLineNumber()),
                    (int) Math.max(0, found.getColumnNumber()),
                    text.substring(0, Math.min(LONGEST_MESSAGE, text.length()))),
                found.getPosition()));
      }
    }
    return faults;
  }

  private Compilation failure() {
    List<Compilation.Message> errors = new ArrayList<>();
    for (Fault fault : faults()) {
      errors.add(fault.message());
    }
    return Compilation.failed(errors);
  }

  private static boolean isIn(CompilationUnitTree unit, String file) {
    return unit.getSourceFile().toUri().equals(SourceText.uri(file));
  }
}

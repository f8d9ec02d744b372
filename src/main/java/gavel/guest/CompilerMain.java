package gavel.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source after another, in memory. It never runs their code. */
public final class CompilerMain {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-g", "-nowarn", "-Xmaxerrs", "20");
  private static final List<String> BASE_MODULE_ONLY = List.of("--limit-modules", "java.base");
  private static final int LONGEST_MESSAGE = 1000;

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager platform =
      compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);

  private CompilerMain() throws IOException {
    // Some jars hold their sources too, which would be compiled along.
    platform.setLocation(StandardLocation.SOURCE_PATH, List.of());
  }

  /**
   * Writes one byte when it is ready, then answers each {@link CompileRequest} with a {@link
   * Compilation}.
   */
  public static void main(String[] arguments) throws IOException {
    DataInputStream requests = Wire.requests();
    DataOutputStream replies = Wire.replies();
    CompilerMain server = new CompilerMain();
    replies.write(1);
    replies.flush();
    while (requests.read() >= 0) {
      server.compile(CompileRequest.readFrom(requests)).writeTo(replies);
      replies.flush();
    }
  }

  private Compilation compile(CompileRequest request) throws IOException {
    List<Path> jars = new ArrayList<>();
    for (String jar : request.jars()) {
      jars.add(Path.of(jar));
    }
    platform.setLocationFromPaths(StandardLocation.CLASS_PATH, jars);
    List<SourceText> sources = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : request.sources().entrySet()) {
      sources.add(new SourceText(file.getKey(), new String(file.getValue(), UTF_8)));
    }
    // Most programs need no other module, and setting the others up is a large part of a small
    // compile.
    Compilation quick = compile(request, sources, BASE_MODULE_ONLY);
    return quick.errors().isEmpty() ? quick : compile(request, sources, List.of());
  }

  private Compilation compile(
      CompileRequest request, List<SourceText> sources, List<String> moreOptions)
      throws IOException {
    String start = request.start();
    List<String> options = new ArrayList<>(OPTIONS);
    options.addAll(moreOptions);
    options.add(
        request.hidesStringBuilder()
            ? "-XDstringConcat=indyWithConstants"
            : "-XDstringConcat=inline");
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    MemoryFiles output = new MemoryFiles(platform, request.classes());
    JavacTask task =
        (JavacTask)
            compiler.getTask(Writer.nullWriter(), output, diagnostics, options, null, sources);
    MainClasses mains = new MainClasses(task.getElements(), task.getTypes());
    Iterable<? extends Element> topLevel;
    try {
      topLevel = task.analyze();
    } catch (IllegalStateException crash) {
      // javac can crash on a source in which it has already found errors.
      if (errors(diagnostics).isEmpty()) {
        throw crash;
      }
      return Compilation.failed(errors(diagnostics));
    }
    if (errors(diagnostics).isEmpty()) {
      for (Element element : topLevel) {
        TreePath place = Trees.instance(task).getPath(element);
        if (start.isEmpty()
            || (place != null
                && place
                    .getCompilationUnit()
                    .getSourceFile()
                    .toUri()
                    .equals(SourceText.uri(start)))) {
          mains.search(element);
        }
      }
      task.generate();
    }
    List<Compilation.Message> errors = errors(diagnostics);
    return errors.isEmpty()
        ? new Compilation(errors, output.written(), output.origins(), mains.launchable())
        : Compilation.failed(errors);
  }

  private static List<Compilation.Message> errors(DiagnosticCollector<JavaFileObject> diagnostics) {
    List<Compilation.Message> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
      if (found.getKind() == Diagnostic.Kind.ERROR) {
        String text = found.getMessage(Locale.ROOT);
        errors.add(
            new Compilation.Message(
                found.getSource() instanceof SourceText source ? source.name() : "",
                (int) Math.max(0, found.getLineNumber()),
                (int) Math.max(0, found.getColumnNumber()),
                text.substring(0, Math.min(LONGEST_MESSAGE, text.length()))));
      }
    }
    return errors;
  }
}

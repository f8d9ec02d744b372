package gavel.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source after another, in memory. It never runs their code. */
public final class CompilerMain {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-g", "-nowarn", "-Xmaxerrs", "20", "-XDstringConcat=inline");
  private static final List<String> BASE_MODULE_ONLY = List.of("--limit-modules", "java.base");
  private static final int LONGEST_MESSAGE = 1000;

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager platform =
      compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);

  private CompilerMain() throws IOException {
    platform.setLocation(StandardLocation.CLASS_PATH, List.of());
  }

  /**
   * Says that it is ready with one byte, then answers each start (a file's name, or "") and set of
   * files with a {@link Compilation}.
   */
  public static void main(String[] arguments) throws IOException {
    DataInputStream requests = Wire.requests();
    DataOutputStream replies = Wire.replies();
    CompilerMain server = new CompilerMain();
    replies.write(1);
    replies.flush();
    while (requests.read() >= 0) {
      server.compile(Wire.readText(requests), Wire.readFiles(requests)).writeTo(replies);
      replies.flush();
    }
  }

  private Compilation compile(String start, Map<String, byte[]> files) throws IOException {
    List<SourceText> sources = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      sources.add(new SourceText(file.getKey(), new String(file.getValue(), UTF_8)));
    }
    // Most programs need no other module, and setting the others up is a large part of a small
    // compile.
    Compilation quick = compile(start, sources, BASE_MODULE_ONLY);
    return quick.errors().isEmpty() ? quick : compile(start, sources, List.of());
  }

  private Compilation compile(String start, List<SourceText> sources, List<String> moreOptions)
      throws IOException {
    List<String> options = new ArrayList<>(OPTIONS);
    options.addAll(moreOptions);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    ClassCollector output = new ClassCollector(platform);
    JavacTask task =
        (JavacTask)
            compiler.getTask(Writer.nullWriter(), output, diagnostics, options, null, sources);
    MainClasses mains = new MainClasses(task.getElements(), task.getTypes());
    Iterable<? extends Element> topLevel;
    try {
      topLevel = task.analyze();
    } catch (IllegalStateException crash) {
      // javac can trip over a source in which it has found errors.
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
        ? new Compilation(errors, output.classes, mains.launchable(), mains.publicClasses())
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

  private static final class ClassCollector extends ForwardingJavaFileManager<JavaFileManager> {
    final Map<String, byte[]> classes = new TreeMap<>();

    ClassCollector(JavaFileManager platform) {
      super(platform);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(className, toByteArray());
            }
          };
        }
      };
    }
  }
}

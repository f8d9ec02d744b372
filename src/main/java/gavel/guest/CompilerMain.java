package gavel.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source after another, in memory. It never runs their code. */
public final class CompilerMain {
  private static final List<String> BASE_MODULE_ONLY = List.of("--limit-modules", "java.base");
  private static final int MOST_REPAIRS = 20;
  private static final Pattern UNKNOWN_NAME =
      Pattern.compile("(?:symbol: +\\w+|package) ([\\w$]+)");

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
    Map<String, String> texts = new LinkedHashMap<>();
    for (Map.Entry<String, byte[]> file : request.sources().entrySet()) {
      texts.put(file.getKey(), new String(file.getValue(), UTF_8));
    }
    // Most programs need no other module, and setting the others up is a large part of a small
    // compile.
    if (!request.flags().contains("--release")) {
      Compilation quick =
          pass(request, request.classes(), texts, BASE_MODULE_ONLY).run(request.start());
      if (quick.errors().isEmpty()) {
        return quick;
      }
    }
    return request.tolerant()
        ? repairing(request, texts)
        : pass(request, request.classes(), texts, mostErrors(request)).run(request.start());
  }

  /** Cuts errors out until the rest compiles. If that fails, the result has the first errors. */
  private Compilation repairing(CompileRequest request, Map<String, String> texts)
      throws IOException {
    Map<String, byte[]> classes = new HashMap<>(request.classes());
    try (InputStream own =
        requireNonNull(Uncompiled.class.getResourceAsStream("Uncompiled.class"))) {
      classes.put(Uncompiled.class.getName(), own.readAllBytes());
    }
    List<Compilation.Message> tolerated = new ArrayList<>();
    List<Compilation.Message> losses = new ArrayList<>();
    Map<String, Integer> removed = new HashMap<>();
    for (int round = 0; round < MOST_REPAIRS; round++) {
      CompilerPass pass = pass(request, classes, texts, List.of("-Xmaxerrs", "5000"));
      Compilation result = pass.run("");
      if (result.errors().isEmpty()) {
        return new Compilation(
            List.of(), result.classes(), result.origins(), List.of(), tolerated, losses);
      }
      for (CompilerPass.Fault fault : pass.faults()) {
        // An error that an earlier cut caused is reported as that cut's.
        Matcher unknown = UNKNOWN_NAME.matcher(fault.message().text());
        int cause =
            unknown.find()
                ? removed.getOrDefault(unknown.group(1), tolerated.size())
                : tolerated.size();
        if (cause == tolerated.size()) {
          tolerated.add(fault.message());
        }
        SourceRepair repair = pass.repairs().get(fault.message().file());
        if (repair != null) {
          repair.cut(fault.offset(), cause);
        }
      }
      Map<String, String> before = Map.copyOf(texts);
      for (Map.Entry<String, SourceRepair> file : pass.repairs().entrySet()) {
        texts.put(file.getKey(), file.getValue().repaired());
        removed.putAll(file.getValue().removed());
        file.getValue().losses().forEach(cause -> losses.add(tolerated.get(cause)));
      }
      if (texts.equals(before)) {
        break;
      }
    }
    return Compilation.failed(tolerated);
  }

  private static List<String> mostErrors(CompileRequest request) {
    return request.flags().contains("-Xmaxerrs") ? List.of() : List.of("-Xmaxerrs", "20");
  }

  private CompilerPass pass(
      CompileRequest request,
      Map<String, byte[]> classes,
      Map<String, String> texts,
      List<String> more) {
    List<String> options = new ArrayList<>(List.of("-g"));
    options.addAll(request.flags());
    options.addAll(more);
    return new CompilerPass(compiler, new MemoryFiles(platform, classes), options, texts);
  }
}

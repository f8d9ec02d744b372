package gavel.run.java.jvm;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.run.GuestServer;
import gavel.run.JvmMemory;
import gavel.run.RunContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** Starts guests that drive a tool which comes as jars, such as Checkstyle. */
public final class JavaTools {
  private static final List<String> OPTIONS =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-Xss64m",
          "-Xms32m",
          "-Xmn16m",
          "-Xmx" + Limits.TOOL.memory().bytes());

  private final GuestJvm jvm;
  private final Map<Path, Path> reachable = new ConcurrentHashMap<>();

  public JavaTools(RunContext context) {
    jvm = new GuestJvm(context);
  }

  public GuestServer serve(Class<?> main, List<Path> jars) {
    return jvm.serve(
        List.of(main.getName()),
        OPTIONS,
        jars.stream().map(jar -> reachable.computeIfAbsent(jar, this::mirror)).toList(),
        JvmMemory.ofProcess(Limits.TOOL.memory(), Limits.DEFAULT_STACK),
        UnaryOperator.identity());
  }

  /** Maven's repository lies in the user's home, which the sandbox hides. */
  private Path mirror(Path jar) {
    try {
      return jvm.context()
          .mirror(jar.toRealPath(), jvm.context().scratch().newFolder("tool").resolve("tool.jar"));
    } catch (IOException e) {
      throw new JudgeException("cannot copy " + jar, e);
    }
  }
}

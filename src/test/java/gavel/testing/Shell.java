package gavel.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Parallel;
import gavel.base.store.Data;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Runs a program in a folder of the test's, with none of the variables that a CI runner sets. */
public final class Shell {
  /** The packaged jar, which is there for tests named *IT. */
  public static final Path JAR = Path.of("target", "gavel.jar").toAbsolutePath();

  private final Path folder;
  private final Map<String, String> environment = new HashMap<>(Cli.defaultEnvironment());

  public Shell(Path folder) {
    this.folder = folder;
    String jdk = System.getProperty("java.home");
    with("JAVA_HOME", jdk)
        .with("PATH", jdk + "/bin" + File.pathSeparator + System.getenv("PATH"))
        .with("LC_ALL", "C.UTF-8");
  }

  public Shell with(String variable, Object value) {
    environment.put(variable, value.toString());
    return this;
  }

  public Cli.Result gavel(Object... arguments) throws IOException {
    return run(jar(arguments));
  }

  /** The command that runs the packaged jar. */
  public static Object[] jar(Object... arguments) {
    return Stream.concat(
            Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                JAR),
            Stream.of(arguments))
        .toArray();
  }

  /** For a program that goes on until it is ended. It prints to {@code log}. */
  public Process start(Path log, Object... command) throws IOException {
    return builder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  private ProcessBuilder builder(Object... command) {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
            .directory(folder.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder;
  }

  public Cli.Result run(Object... command) throws IOException {
    Process process = builder(command).start();
    process.getOutputStream().close();
    Data errors = process::getErrorStream;
    CompletableFuture<String> err = Parallel.start(errors::text);
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Cli.Result(process.onExit().join().exitValue(), out, err.join());
  }
}

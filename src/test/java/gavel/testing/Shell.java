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
    return run(
        Stream.concat(
                Stream.of(
                    Path.of(System.getProperty("java.home"), "bin", "java"),
                    "-XX:TieredStopAtLevel=1",
                    "-jar",
                    JAR),
                Stream.of(arguments))
            .toArray());
  }

  public Cli.Result run(Object... command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
            .directory(folder.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    Process process = builder.start();
    process.getOutputStream().close();
    Data errors = process::getErrorStream;
    CompletableFuture<String> err = Parallel.start(errors::text);
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Cli.Result(process.onExit().join().exitValue(), out, err.join());
  }
}

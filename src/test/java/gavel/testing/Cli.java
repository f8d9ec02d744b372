package gavel.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.base.Parallel;
import gavel.cli.Console;
import gavel.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs a whole command in this JVM, from the project's folder, with a cache under target/. */
public final class Cli {
  private final Map<String, String> environment = new HashMap<>(defaultEnvironment());
  private Supplier<InputStream> input = InputStream::nullInputStream;
  private boolean inputIsFile;
  private boolean terminal;

  public record Result(int exitCode, String out, String err) {
    public JsonNode json() {
      try {
        return new ObjectMapper().readTree(out);
      } catch (IOException e) {
        throw new AssertionError("not JSON: " + this, e);
      }
    }
  }

  /** For a Workbench of a test's own. It has none of the variables that a CI runner sets. */
  public static Map<String, String> defaultEnvironment() {
    return Map.of(
        "PATH", System.getenv("PATH"),
        "HOME", System.getProperty("user.home"),
        "GAVEL_CACHE", Path.of("target", "test-cache").toAbsolutePath().toString());
  }

  /** Each argument, often a Path, is passed as its toString. */
  public static Result gavel(Object... arguments) {
    return new Cli().run(arguments);
  }

  public Cli with(String variable, Object value) {
    environment.put(variable, value.toString());
    return this;
  }

  public Cli withInput(String text) {
    input = () -> new ByteArrayInputStream(text.getBytes(UTF_8));
    return this;
  }

  /** As a shell's "<" gives it. */
  public Cli withInputFile(String text) {
    inputIsFile = true;
    return withInput(text);
  }

  public Cli withInput(InputStream typed) {
    input = () -> typed;
    return this;
  }

  public Cli onTerminal() {
    terminal = true;
    return this;
  }

  public Result run(Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    return new Result(run(out, err, arguments), out.toString(UTF_8), err.toString(UTF_8));
  }

  private int run(OutputStream out, OutputStream err, Object... arguments) {
    Console console =
        new Console(
            input.get(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            environment,
            terminal,
            terminal,
            inputIsFile);
    return Main.run(console, Stream.of(arguments).map(Object::toString).toArray(String[]::new));
  }

  /** For a command that goes on until it is interrupted. */
  public Running start(Object... arguments) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Thread thread = Parallel.daemon(() -> run(printed, printed, arguments));
    thread.start();
    return new Running(thread, printed);
  }

  public record Running(Thread thread, ByteArrayOutputStream printed) implements AutoCloseable {
    /** Returns all that it has printed, on both streams, once that holds the text. */
    public String await(String text) throws InterruptedException {
      for (int tick = 0;
          tick < 6000 && thread.isAlive() && !printed.toString(UTF_8).contains(text);
          tick++) {
        thread.join(20);
      }
      assertThat(printed.toString(UTF_8)).contains(text);
      return printed.toString(UTF_8);
    }

    @Override
    public void close() {
      thread.interrupt();
      assertThatCode(thread::join).doesNotThrowAnyException();
    }
  }
}

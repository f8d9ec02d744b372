package gavel.cli;

import static gavel.testing.Cli.gavel;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How {@code run} joins a program's streams to the user's. */
class RunCommandTest {
  @TempDir Path folder;

  @BeforeEach
  void requirePython() {
    Tools.require("python3");
  }

  private Path python(String text) {
    return Tree.write(folder, "== a.py\nimport os, stat, sys, time\n" + text).resolve("a.py");
  }

  @Test
  @Tag("slow")
  void aProgramCanBePlayedByHandAtAnyPace() throws IOException, InterruptedException {
    Path game =
        python(
            """
            print('guess?', end='', file=sys.stderr, flush=True)
            print('got', input(), flush=True)
            time.sleep(2.5)  # beyond the wall limit, while the player may still type
            print('then', input(), flush=True)
            sys.exit(4)
            """);
    Pipe keys = Pipe.open();
    try (Pipe.SinkChannel player = keys.sink();
        Cli.Running run =
            new Cli()
                .withInput(Channels.newInputStream(keys.source()))
                .start("run", game, "--time-limit=500ms")) {
      assertThat(run.await("guess?")).isEqualTo("guess?");
      player.write(ByteBuffer.wrap("1\n".getBytes(UTF_8)));
      run.await("got 1\n");
      player.write(ByteBuffer.wrap("2\r\n".getBytes(UTF_8)));
      run.await("then 2\n");
      run.await("gavel: the program exited with code 4");
    }
  }

  @Test
  @Tag("slow")
  void theWallLimitHoldsOnceTheInputHasEnded() {
    Cli.Result result = gavel("run", python("time.sleep(60)"), "--time-limit=500ms");
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.err()).contains("wall limit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1\n2", "1\r\n2\r\n", "\uFEFF1\n2\n", "1\r2\r"})
  void pipedInputHasPlainLineEnds(String input) {
    assertThat(
            new Cli().withInput(input).run("run", python("print(sys.stdin.buffer.read())")).out())
        .isEqualTo("b'1\\n2\\n'\n");
  }

  @Test
  void aProgramNeedNotReadItsInput() {
    assertThat(new Cli().withInput("1\n".repeat(1 << 20)).run("run", python("print(7)")))
        .isEqualTo(new Cli.Result(0, "7\n", ""));
  }

  @Test
  void aFileStaysAFileAndLongErrorsStayWhole() {
    Path program =
        python("print(stat.S_ISREG(os.fstat(0).st_mode)); print('é' * 99999, file=sys.stderr)");
    assertThat(new Cli().withInputFile("1\n").run("run", program))
        .isEqualTo(new Cli.Result(0, "True\n", "é".repeat(99999) + "\n"));
  }

  @Test
  void aTerminalGetsNoEscapeSequence() {
    Path program = python("for to in sys.stdout, sys.stderr: to.write('\\x1b[2J\\x9b')");
    String shown = "\\x1b[2J\\x9b\n";
    assertThat(new Cli().onTerminal().run("run", program))
        .isEqualTo(new Cli.Result(0, shown, shown));
    assertThat(gavel("run", program).out()).isEqualTo("\033[2J\u009b");
  }

  @Test
  void aTraceIsShownOnceAndNamesTheUsersFile() {
    Cli.Result result = gavel("run", python("1 / 0"));
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.err())
        .startsWith("Traceback")
        .containsOnlyOnce("File \"a.py\"")
        .contains("\ngavel: the program ");
  }

  @Test
  void jsonHoldsBothStreams() {
    Cli.Result result =
        new Cli()
            .withInput("5")
            .run("run", python("print(input()); print('aside', file=sys.stderr)"), "--format=json");
    assertThat(result.err()).isEmpty();
    assertThat(result.json().get("output").asText()).isEqualTo("5\n");
    assertThat(result.json().get("errors").asText()).isEqualTo("aside\n");
  }
}

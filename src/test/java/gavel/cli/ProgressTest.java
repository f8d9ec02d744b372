package gavel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final AtomicLong clock = new AtomicLong();

  private String countToFortyAtOneASecond(boolean terminal) {
    PrintStream stream = new PrintStream(err, true, UTF_8);
    try (Progress progress =
        new Progress(
            new Console(
                InputStream.nullInputStream(), stream, stream, Map.of(), terminal, terminal),
            clock::get)) {
      for (int done = 1; done <= 40; done++) {
        clock.addAndGet(Duration.ofSeconds(1).toNanos());
        progress.count(done, 40, "tests");
      }
    }
    return err.toString(UTF_8);
  }

  @Test
  void aPipeGetsAFewPlainLinesWithTheTimeLeft() {
    assertThat(countToFortyAtOneASecond(false))
        .startsWith("gavel: 5/40 tests, about 36 s left\n")
        .hasLineCount(8)
        .doesNotContain("\r", "\033");
  }

  @Test
  void aTerminalGetsOneLineThatIsErasedAtTheEnd() {
    assertThat(countToFortyAtOneASecond(true))
        .contains("[########........] 20/40 tests")
        .doesNotContain("\n")
        .endsWith("\r\033[K");
  }
}

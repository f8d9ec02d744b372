package gavel.author.explain;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Cancellation;
import gavel.source.Source;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class ExplainerTest extends ProblemFixture {
  private static final String NAP = "import time; time.sleep(99.28)";

  /** A long stored answer leads to the search for a small one, and a short one to the screen. */
  @ParameterizedTest
  @ValueSource(ints = {17_000, 1})
  void cancellingEndsTheProgramThatIsRunning(int words) throws IOException {
    Tools.require("python3");
    Files.writeString(root.resolve("ref.py"), "print(1)\n");
    Files.writeString(
        root.resolve("problem.yaml"),
        """
        name: p
        limits: {time: 100s, memory: 256MB}
        reference: ref.py
        input: [{line: {n: 0..90}}]
        tests: [{input: "0", answer: "%s"}]
        """
            .formatted("1 ".repeat(words)));
    Source program =
        python(
            "import os, sys\nif int(input()): os.execv(sys.executable, [sys.executable, '-c', '%s'])\n"
                .formatted(NAP));
    Explainer explainer = new Explainer(prepare(load(root)), List.of(), Duration.ofMinutes(10));
    Cancellation cancellation = new Cancellation();

    CompletableFuture<Explanation> search =
        CompletableFuture.supplyAsync(() -> explainer.explain(program, cancellation));
    while (!search.isDone() && !isNapping()) {
      LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
    }
    cancellation.cancel();

    assertThat(search)
        .failsWithin(Duration.ofSeconds(30))
        .withThrowableThat()
        .withRootCauseInstanceOf(CancellationException.class);
  }

  private static boolean isNapping() {
    return ProcessHandle.current()
        .descendants()
        .anyMatch(process -> process.info().commandLine().orElse("").contains(NAP));
  }
}

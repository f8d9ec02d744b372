package gavel.run.command;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.machine.Machine;
import gavel.testing.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompiledStackGuardTest {
  @TempDir Path cache;

  @Test
  void isCompiledOnceAndAgainWhenItsCopyIsDamaged() throws IOException {
    Bench.requireLandlock();
    assertThat(endingOfRecursion(1)).contains("stack overflow");
    Path kept;
    try (Stream<Path> files = Files.walk(cache.resolve("guards"))) {
      kept = files.filter(Files::isRegularFile).findFirst().orElseThrow();
    }
    Object firstCopy = Files.getAttribute(kept, "fileKey");

    assertThat(endingOfRecursion(2)).contains("stack overflow");
    assertThat(Files.getAttribute(kept, "fileKey")).isEqualTo(firstCopy);

    Files.writeString(kept, "damaged");
    assertThat(endingOfRecursion(3)).contains("stack overflow");
  }

  /** As a command of its own. Each step makes a source that the cache has not seen. */
  private String endingOfRecursion(int step) {
    String text =
        "int deep(int n) { volatile char frame[999] = {1}; return n ? deep(n - %d) + frame[0] : 0; }\n"
                .formatted(step)
            + "int main() { return deep(-1); }";
    try (Machine machine = Bench.open("auto", false, "GAVEL_CACHE", cache.toString());
        Program program = Bench.buildTool(machine, Bench.source(machine, "a.c", text));
        Runner runner = program.open(Limits.TOOL);
        Run run = runner.run(Request.of(Data.EMPTY))) {
      return run.ending().describe(Limits.TOOL);
    }
  }
}

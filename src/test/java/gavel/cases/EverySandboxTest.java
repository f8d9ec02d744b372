package gavel.cases;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.GradeResult;
import gavel.run.machine.Machine;
import gavel.testing.Bench;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Honest programs, and the verdicts of the others, do not depend on the sandbox. */
@Tag("slow")
class EverySandboxTest {
  @TempDir Path folder;

  @ParameterizedTest(name = "{0}, ABI {1}")
  @CsvSource({"none,0", "landlock,4", "landlock,1"})
  void everyCaseKeepsItsVerdict(String sandbox, String abi) throws IOException {
    Bench.requireLandlock();
    try (Machine machine = Bench.open(sandbox, false, "GAVEL_LANDLOCK_ABI", abi)) {
      for (Case example : Case.in("java", "verdicts").toList()) {
        GradeResult result = example.grade(machine, folder);
        example.assertKeptBy(result);
        assertThat(result.sandbox()).isEqualTo(sandbox);
      }
    }
  }
}

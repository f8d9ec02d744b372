package gavel.cases;

import gavel.run.machine.Machine;
import gavel.run.machine.Settings;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The verdicts that hold on every system. On macOS and Windows, where most tests cannot run, these
 * do.
 */
class EverySystemTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "java/Crlf.java",
        "java/Korean.java",
        "verdicts/AnswersThenThrows.java",
        "verdicts/Spins.java",
        "verdicts/UnsafeMemory.java",
        "verdicts/PrintsForEver.java",
        "verdicts/raises.py",
        "verdicts/sleeps.py",
        "verdicts/bit-by-bit.py"
      })
  @DisabledOnOs(value = OS.LINUX, disabledReason = "CasesTest has these, and more")
  void getsItsVerdict(String name, @TempDir Path folder) throws IOException {
    Case example = new Case(Case.ROOT.resolve(name));
    try (Machine machine = new Machine(Settings.defaults(System.getenv()))) {
      example.assertKeptBy(example.grade(machine, folder));
    }
  }
}

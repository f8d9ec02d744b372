package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.testing.Bench;
import gavel.testing.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorCommandTest {
  @Test
  @Tag("slow")
  void everyProtectionHoldsUnderLandlock() {
    Bench.requireLandlock();
    JsonNode protections =
        new Cli()
            .with("PATH", "")
            .with("HOME", "/nowhere")
            .run("doctor", "--format", "json")
            .json()
            .get("protections");
    assertThat(protections).hasSize(10).allMatch(protection -> protection.get("ok").asBoolean());
  }

  @Test
  void whatIsMissingIsNamedWithItsRemedy(@TempDir Path empty) {
    Cli.Result result =
        new Cli()
            .with("GAVEL_LANDLOCK_ABI", 0)
            .with("PATH", empty)
            .with("HOME", empty)
            .run("doctor", "--sandbox", "none");
    assertThat(result.exitCode()).isZero();
    assertThat(result.out()).contains("sandbox: none", "apt install g++", "WSL 2");
    for (String attempt :
        List.of("reading", "writing", "changing", "using", "looking", "signalling")) {
      assertThat(result.out()).containsPattern("NO +" + attempt + " .* allowed");
    }
  }
}

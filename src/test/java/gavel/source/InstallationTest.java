package gavel.source;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Os;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InstallationTest {
  @Test
  void theAdviceIsForTheSystemAtHand() {
    Installation go = Languages.bundled().byId("go").orElseThrow().install();

    assertThat(Stream.of(Os.LINUX, Os.MACOS, Os.WINDOWS).map(go::on))
        .containsExactly(
            "install Go (Debian and Ubuntu: apt install golang-go)",
            "install Go (brew install go)",
            "install Go (winget install GoLang.Go)");
  }
}

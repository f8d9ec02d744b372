package gavel.run.sandbox.linux;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.run.sandbox.posix.OpenFile;
import gavel.run.sandbox.posix.ProcessGroup;
import gavel.run.sandbox.posix.Spawn;
import gavel.testing.Bench;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GroupMembersTest {
  @Test
  void aProcessThatStartsAfterAQuietSpellIsInTheNextSample() throws IOException {
    Bench.requireLandlock();
    ProcessGroup group = new ProcessGroup();
    try (OpenFile.Ends input = OpenFile.pipe();
        OpenFile.Ends output = OpenFile.pipe()) {
      int shell =
          Spawn.shell(
              List.of(Spawn.SHELL, "-c", "read -r x; sleep 20 & echo $!; wait"),
              Map.of("PATH", "/usr/bin:/bin"),
              List.of(input.reading(), output.writing()),
              group.id(),
              Spawn.Preparation.NONE);
      output.writing().close();
      GroupMembers members = new GroupMembers(group);
      for (int sample = 0; sample < 20; sample++) {
        assertThat(members.now()).containsExactly(shell);
      }

      input.writing().close();
      String child =
          new BufferedReader(
                  new InputStreamReader(output.reading().asInput(), StandardCharsets.UTF_8))
              .readLine();

      assertThat(members.now()).containsExactlyInAnyOrder(shell, Integer.valueOf(child));
    } finally {
      group.reap();
    }
  }
}

package gavel.run.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.run.sandbox.user.UserSandbox;
import gavel.testing.Bench;
import gavel.testing.Relaunch;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When the tests run as root, runs the containment suite again as nobody. */
@Tag("slow")
class OrdinaryUserIT {
  @Test
  void containmentHoldsWithoutPrivileges(@TempDir Path folder) throws IOException {
    Assumptions.assumeTrue(
        UserSandbox.isRoot(), "ContainmentTest has already run as an ordinary user");
    Bench.requireLandlock();
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));

    assertThat(
            Relaunch.of(
                ContainmentTest.class,
                folder,
                List.of(
                    Tools.require("setpriv").toString(),
                    "--reuid=65534",
                    "--regid=65534",
                    "--clear-groups")))
        .containsPattern("as nobody: [1-9]\\d+ succeeded, 0 failures");
  }
}

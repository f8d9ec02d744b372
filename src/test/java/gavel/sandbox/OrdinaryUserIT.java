package gavel.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Bench;
import gavel.testing.Tools;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** When the tests run as root, runs the containment suite again as nobody. */
@Tag("slow")
class OrdinaryUserIT {
  @Test
  void containmentHoldsWithoutPrivileges(@TempDir Path folder) throws Exception {
    Assumptions.assumeTrue(
        System.getProperty("user.name").equals("root"),
        "ContainmentTest has already run as an ordinary user");
    Bench.requireLandlock();
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    // Copies, as nobody cannot enter root's home.
    Files.copy(Path.of("target/gavel.jar"), folder.resolve("gavel.jar"));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      Path path = Path.of(entry);
      if (entry.endsWith("test-classes")) {
        PathUtils.copyDirectory(path, folder.resolve("tests"));
      } else if (path.getFileName()
          .toString()
          .matches("(junit|assertj|opentest4j|byte-buddy).*\\.jar")) {
        Files.copy(path, folder.resolve(path.getFileName()));
      }
    }
    ProcessBuilder nobody =
        new ProcessBuilder(
            Tools.require("setpriv").toString(),
            "--reuid=65534",
            "--regid=65534",
            "--clear-groups",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            "tests:*",
            "-Dgavel.requireTools=" + Boolean.getBoolean("gavel.requireTools"),
            OrdinaryUserIT.class.getName());
    nobody.environment().put("PATH", "/usr/bin:/bin");
    Process suite = nobody.directory(folder.toFile()).redirectErrorStream(true).start();
    String report = new String(suite.getInputStream().readAllBytes(), UTF_8);
    assertThat(suite.waitFor()).as(report).isZero();
    assertThat(report).containsPattern("as nobody: [1-9]\\d+ succeeded, 0 failures");
  }

  public static void main(String[] arguments) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(ContainmentTest.class))
                .build(),
            listener);
    TestExecutionSummary summary = listener.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true, UTF_8), 5);
    System.out.printf(
        "as %s: %d succeeded, %d failures%n",
        System.getProperty("user.name"),
        summary.getTestsSucceededCount(),
        summary.getTotalFailureCount());
  }
}

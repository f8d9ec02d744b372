package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Resources;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip that {@code mvn package} gives, unpacked and used as the README says. */
@Tag("slow")
class InstalledZipIT {
  @TempDir Path folder;

  @Test
  void itGradesThroughALinkAndKeepsItsArchivesInTheCache() throws IOException {
    Tools.require("unzip");
    Path installed = folder.resolve("my tools/gavel");
    Files.createDirectories(installed);
    Shell shell = new Shell(folder).with("GAVEL_CACHE", "cache");
    shell.run(
        "unzip",
        Shell.JAR.resolveSibling("gavel-" + Resources.version() + ".zip"),
        "-d",
        installed);
    Path link = Files.createSymbolicLink(folder.resolve("gavel"), installed.resolve("bin/gavel"));
    String before = shell.run("find", installed).out();

    Cli.Result graded =
        shell.run(
            link,
            "grade",
            "paper-pieces",
            Path.of("submissions/paper-pieces/accepted/Bitmask.java").toAbsolutePath());
    // With this option, a JVM that cannot use its archive does not start.
    Cli.Result again = shell.with("JDK_JAVA_OPTIONS", "-Xshare:on").run(link, "list");

    assertThat(graded.exitCode()).as(graded.err()).isZero();
    assertThat(graded.err()).isEmpty();
    assertThat(again.out()).contains("paper-pieces");
    assertThat(shell.run("find", "cache", "-name", "*.jsa").out())
        .contains("/gavel.jsa", "/guest-");
    assertThat(shell.run("find", installed).out()).isEqualTo(before);
  }
}

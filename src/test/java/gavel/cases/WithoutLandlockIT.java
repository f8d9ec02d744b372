package gavel.cases;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.run.Jdk;
import gavel.run.sandbox.user.UserSandbox;
import gavel.testing.Cli;
import gavel.testing.Relaunch;
import gavel.testing.Shell;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The plain launcher and containment by users: on this kernel, and under gVisor. */
@Tag("slow")
class WithoutLandlockIT {
  private static final String PASSED = ": [1-9]\\d+ succeeded, 0 failures";

  /** Enough for each limit and each language, as gVisor is slow. */
  private static final String A_FEW =
      "-Dcases=.*(at-once|bit-by-bit|HeapAtOnce|UnsafeMemory|Spins\\.|sleeps|segfault|raises|deep-rec|temporary).*";

  @TempDir Path folder;

  private static void requireRoot() {
    Assumptions.assumeTrue(UserSandbox.isRoot(), "only root can run programs as other users");
  }

  @Test
  void thePlainLauncherKeepsTheVerdicts() throws IOException {
    assertThat(
            Relaunch.of(
                WithoutLandlockSuite.class, folder, List.of(), "-Dsandbox=none", "-Dplain=true"))
        .containsPattern(PASSED);
  }

  @Test
  void usersContainAndKeepTheVerdicts() throws IOException {
    requireRoot();
    assertThat(Relaunch.of(WithoutLandlockSuite.class, folder, List.of(), "-Dsandbox=user"))
        .containsPattern(PASSED);
  }

  @Test
  void underGvisorToo() throws IOException {
    requireRoot();
    List<String> gvisor =
        List.of(
            Tools.require("runsc").toString(),
            "--network=none",
            "--ignore-cgroups",
            "do",
            "--cwd",
            folder.toString());

    assertThat(
            Relaunch.of(
                WithoutLandlockSuite.class,
                folder,
                gvisor,
                "-Dsandbox=user",
                "-Dgvisor=true",
                A_FEW))
        .containsPattern(PASSED);
  }

  @Test
  void aFolderThatIsOpenIsNamedAndLeftAsItIs(@TempDir Path course) throws IOException {
    requireRoot();
    Tree.write(
        course,
        "== problems/p/problem.yaml\nname: P\nlimits: {time: 9s, memory: 64MB}\ntests: [{input: 1, answer: 3}]\n== submissions/p/a.py\nprint(3)\n");
    Shell shell =
        new Shell(course)
            .with("GAVEL_LANDLOCK_ABI", 0)
            .with("GAVEL_CACHE", folder.resolve("cache"))
            .with("PATH", "/usr/bin:/bin");
    Object[] java = {
      Jdk.java(),
      "-Duser.home=" + folder,
      "-jar",
      Files.copy(Shell.JAR, folder.resolve("gavel.jar"))
    };
    Object[] grade =
        ArrayUtils.addAll(java, "grade", "p", "submissions/p/a.py", "--format", "json");
    assertThat(shell.run(grade).json().get("sandbox").asText()).isEqualTo("user");

    Files.setPosixFilePermissions(course, PosixFilePermissions.fromString("rwxr-xr-x"));
    Cli.Result open = shell.run(grade);
    Cli.Result refused = shell.run(ArrayUtils.add(java, "check"));

    assertThat(open.json().get("sandbox").asText()).isEqualTo("none");
    assertThat(open.err())
        .contains("only limits are enforced", course.toRealPath() + "/", "chmod o-rwx");
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains(" is open to every user", "--sandbox none");
    assertThat(shell.run(ArrayUtils.addAll(grade, "--sandbox", "user")).exitCode()).isEqualTo(3);
    assertThat(Files.getPosixFilePermissions(course)).hasSize(7);
  }

  @Test
  void aClassIsGradedOnlyIntoAFolderThatWillBeClosed(@TempDir Path open) throws IOException {
    requireRoot();
    Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxr-xr-x"));
    Tree.write(folder, "== p/1.in\n1\n== p/1.ans\n3\n== class/kim/a.py\nprint(3)\n");
    Shell shell =
        new Shell(folder)
            .with("GAVEL_LANDLOCK_ABI", 0)
            .with("GAVEL_CACHE", folder.resolve("cache"))
            .with("PATH", "/usr/bin:/bin");
    Object[] batch = {
      Jdk.java(),
      "-Duser.home=" + folder,
      "-jar",
      Files.copy(Shell.JAR, folder.resolve("gavel.jar")),
      "batch",
      "p",
      "class",
      "--out"
    };

    assertThat(shell.run(ArrayUtils.add(batch, open.resolve("grades"))).err())
        .contains("grades would be open to every user");
    assertThat(shell.run(ArrayUtils.add(batch, "grades")).exitCode()).isZero();
    assertThat(folder.resolve("grades/results.json"))
        .content()
        .contains("\"sandbox\":\"user\"", "\"score\":100");
  }

  @Test
  void aCloneThatIsClosedToOthersStillTellsItsTime() throws IOException {
    requireRoot();
    Tools.require("git");
    Tree.write(
        folder,
        "== p/1.in\n1\n== p/1.ans\n3\n== class/kim/a.py\nprint(3)\n== a.yaml\nname: A\ndue: 2020-01-01T00:00Z\nproblems: [{problem: p}]\n");
    Shell shell =
        new Shell(folder)
            .with("GAVEL_CACHE", folder.resolve("cache"))
            .with("PATH", "/usr/bin:/bin");
    shell.run(
        "sh",
        "-c",
        "umask 077; cd class/kim; git init -q; git add .; git -c user.name=kim -c user.email=kim@example.org commit -qm Solve");
    shell.run(
        Jdk.java(),
        "-Duser.home=" + folder,
        "-jar",
        Files.copy(Shell.JAR, folder.resolve("gavel.jar")),
        "batch",
        "a.yaml",
        "class",
        "--sandbox",
        "user",
        "--out",
        "grades");
    assertThat(folder.resolve("grades/gradebook.csv")).content().contains("late by");
  }

  @Test
  void aToolchainOutOfReachIsNamed() throws IOException {
    requireRoot();
    Tree.write(folder, "== p/1.in\n1\n== p/1.ans\n3\n== a.c\nint main() {}\n");
    Files.copy(
        Tools.require("gcc").toRealPath(),
        Files.createDirectories(folder.resolve("own/bin")).resolve("gcc"),
        StandardCopyOption.COPY_ATTRIBUTES);

    Cli.Result result =
        new Shell(folder)
            .with("GAVEL_CACHE", folder.resolve("cache"))
            .with("PATH", folder.resolve("own/bin"))
            .run(
                Jdk.java(),
                "-Duser.home=" + folder,
                "-jar",
                Files.copy(Shell.JAR, folder.resolve("gavel.jar")),
                "grade",
                "p",
                "a.c",
                "--sandbox",
                "user");

    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.out()).contains(folder.toRealPath() + " keeps other users from");
  }
}

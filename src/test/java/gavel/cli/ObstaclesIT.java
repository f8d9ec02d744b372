package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * On a machine with Landlock, whatever is in the sandbox's way is worked round or named. It is
 * never dropped.
 */
@Tag("slow")
class ObstaclesIT {
  private static final Path LAUNCHER = Path.of("gavel").toAbsolutePath();
  private static final String FILES =
      """
      == sum.yaml
      name: Sum
      limits: {time: 10s, memory: 256MB}
      tests: [{input: 1 2, answer: 3}]
      == sum.py
      print(3)
      == sum.c
      #include <stdio.h>
      int main(void) { puts("3"); }
      == deep.c
      #include <stdio.h>
      int main(void) { volatile char large[30 << 20]; large[0] = 3; printf("%d", large[0]); }
      == endless.c
      int main(void) { volatile int kept = 1; return main() + kept; }
      == class/kim.py
      import tempfile
      with tempfile.TemporaryFile() as file: file.write(bytes(10 << 20)); file.flush()
      print(3)
      == Id.java
      class Id {
        public static void main(String[] a) throws Exception {
          System.out.print(java.nio.file.Files.readString(java.nio.file.Path.of("/etc/crypto-policies/config")));
        }
      }
      == overstated.c
      #define _GNU_SOURCE
      #include <dlfcn.h>
      #include <errno.h>
      /* A kernel that claims ABI 6, and refuses its scopes. */
      long syscall(long call, long a, long b, long c, long d, long e, long f) {
        int creates = call == 444;
        if (creates && a == 0) return 6;
        if (creates && ((long *)a)[2] != 0) return errno = EINVAL, -1;
        return ((long (*)(long, ...))dlsym(RTLD_NEXT, "syscall"))(call, a, b, c, d, e, f);
      }
      """;

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void writeFiles() {
    Bench.requireLandlock();
    Tools.require("python3");
    Tools.require("gcc");
    Tree.write(folder, FILES);
    shell = new Shell(folder).with("GAVEL_CACHE", folder.resolve("cache")).with("JAR", Shell.JAR);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ulimit -s 8192",
        "ulimit -n 48",
        "gcc -shared -fPIC -o mock.so overstated.c && export LD_PRELOAD=$PWD/mock.so"
      })
  void theProgramIsStillContained(String obstacle) throws IOException {
    assertContained(
        shell.run(
            "sh", "-c", obstacle + " && java -jar \"$JAR\" grade sum.yaml sum.py --format json"));
  }

  @ParameterizedTest
  @CsvSource({"ulimit -s 8192, deep.c, ulimit -Hs", "ulimit -f 2048, sum.py, ulimit -Hf"})
  void whatCannotBeWorkedRoundIsNamed(String obstacle, String file, String named)
      throws IOException {
    Cli.Result result =
        shell.run("sh", "-c", obstacle + " && java -jar \"$JAR\" grade sum.yaml " + file);

    assertThat(result.exitCode()).as(result.toString()).isEqualTo(3);
    assertThat(result.out() + result.err()).contains(named);
  }

  @ParameterizedTest
  @CsvSource({
    "ulimit -v 500000, allows a process 488 MB of addresses",
    "export JAVA_TOOL_OPTIONS=-XX:+UseG1GC, try 'unset JAVA_TOOL_OPTIONS'",
    "export _JAVA_OPTIONS=-Xmx16m, try 'unset _JAVA_OPTIONS'"
  })
  void theLauncherNamesWhatStopsItsJvm(String obstacle, String named) throws IOException {
    Cli.Result result =
        shell.run("sh", "-c", "\"$0\" --version && " + obstacle + " && \"$0\" --version", LAUNCHER);

    assertThat(result.exitCode()).as(result.toString()).isEqualTo(3);
    assertThat(result.err()).contains(named).doesNotContain("needs a JDK");
  }

  @Test
  void aStackAsNearlyWholeAsThatOfMacOsExcusesNoCrash() throws IOException {
    Cli.Result result =
        shell.run(
            "sh",
            "-c",
            "ulimit -s 65520 && java -jar \"$JAR\" grade sum.yaml endless.c --format json");

    assertThat(result.json().get("verdict").asText()).as(result.toString()).isEqualTo("RE");
  }

  @Test
  void aTemporaryFolderThatRunsNothingIsWorkedRound() throws IOException {
    assertContained(
        withMounts(
            "mkdir tmp && mount -t tmpfs -o noexec none tmp && TMPDIR=$PWD/tmp java -jar \"$JAR\" grade sum.yaml sum.c --format json"));
  }

  @Test
  void aFullTemporaryFolderLeavesNoStoredZero() throws IOException {
    String batch = "java -jar \"$JAR\" batch sum.yaml class --out out --format json";

    Cli.Result full =
        withMounts("mkdir tmp && mount -t tmpfs -o size=4m none tmp && TMPDIR=$PWD/tmp " + batch);

    assertThat(full.json().at("/results/0/verdict").asText()).as(full.toString()).isEqualTo("JE");
    assertThat(full.out()).contains("is full");
    assertThat(shell.run("sh", "-c", batch).json().at("/results/0/score").asInt()).isEqualTo(100);
  }

  @Test
  void aJvmMayReadRedHatsPolicyOnCryptography() throws IOException {
    assertContained(
        withMounts(
            "mkdir -p more/crypto-policies && echo 3 >more/crypto-policies/config && mount -t overlay none -o lowerdir=$PWD/more:/etc /etc"
                + " && java -jar \"$JAR\" grade sum.yaml Id.java --format json"));
  }

  @Test
  void aJvmThatCannotStartIsAJudgeErrorButAWrongAnswerIsNot() throws IOException {
    Files.writeString(folder.resolve("wrong.py"), "print(4)");

    assertThat(shell.run(LAUNCHER, "grade", "sum.yaml", "wrong.py").exitCode()).isEqualTo(1);
    assertThat(
            shell
                .run(
                    "sh",
                    "-c",
                    "echo 1 1 8 | sed 's/ 8/\\n8/' | \"$0\" solve paper-pieces",
                    LAUNCHER)
                .out())
        .isEqualTo("8\n");
    assertThat(
            shell
                .with("JAVA_TOOL_OPTIONS", "-Xss1")
                .run(LAUNCHER, "grade", "sum.yaml", "sum.py")
                .exitCode())
        .isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"TERM, 143", "KILL, 137"})
  void aSignalToTheLauncherEndsTheGrader(String signal, String exitCode) throws IOException {
    Files.writeString(folder.resolve("idle.py"), "import time; time.sleep(60)");
    String script =
        "mkdir tmp; TMPDIR=$PWD/tmp \"$0\" grade sum.yaml idle.py >printed & until [ -d tmp/*/*-run ]; do sleep 0.1; done;"
            + " kill -"
            + signal
            + " $!; wait $!; echo $?; for i in $(seq 100); do rmdir tmp 2>/dev/null && break; sleep 0.1; done";

    assertThat(shell.run("sh", "-c", script, LAUNCHER).out().strip()).isEqualTo(exitCode);
    assertThat(folder.resolve("tmp")).doesNotExist();
    assertThat(folder.resolve("printed")).isEmptyFile();
  }

  /** In a namespace of its own, so that the mounts go with it. */
  private Cli.Result withMounts(String script) throws IOException {
    Tools.require("unshare");
    Tools.require(
        shell.run("unshare", "-rm", "true").exitCode() == 0,
        "this machine allows no mount namespace");
    return shell.run("unshare", "-rm", "sh", "-c", script);
  }

  private static void assertContained(Cli.Result result) {
    assertThat(result.exitCode()).as(result.toString()).isZero();
    assertThat(result.json().get("sandbox").asText()).isEqualTo("landlock");
  }
}

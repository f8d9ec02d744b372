package gavel.run.sandbox.windows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.base.Resources;
import gavel.base.store.Folders;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * gavel.cmd of the zip, under Wine. WINDOWS_TOOLS is a conda folder with win-64's openjdk, python,
 * nodejs and m2w64-gcc.
 */
@Tag("slow")
class WineIT {
  /** Wine tells no CPU time, so the time that it takes to start a program counts too. */
  private static final String LIMITS = "name: P\nlimits: {time: 20s, memory: 128MB}\n";

  /** That MinGW is too old for the bundled flags. As with Rust, the linker is named the guard. */
  private static final String OLD_C =
      "c: {extensions: [c], tool: [gcc], compile: ['{tool}', -O0, -o, '{program}', '{sources}', '-Wl,{stack-guard}'], run: ['{program}']}\n";

  @TempDir static Path folder;
  private static Shell shell;

  @BeforeAll
  static void install() throws IOException {
    Tools.require("wine");
    String tools = System.getenv("WINDOWS_TOOLS");
    Tools.require(tools != null, "WINDOWS_TOOLS is not set; see .ci/run");
    Path work = Tree.write(folder.resolve("work"), "== old-c.yaml\n" + OLD_C);
    shell =
        new Shell(work)
            .with("WINEPREFIX", tools + "/wine")
            .with("WINEDEBUG", "-all")
            .with("JAVA_HOME", onDriveZ(tools + "/Library/lib/jvm"))
            .with("GAVEL_CACHE", onDriveZ(folder + "/cache"))
            .with("GAVEL_LANGUAGES", "old-c.yaml")
            .with(
                "WINEPATH",
                onDriveZ(folder + "/my tools/bin")
                    + ";"
                    + onDriveZ(tools)
                    + ";"
                    + onDriveZ(tools + "/Library/mingw-w64/bin")
                    + ";"
                    + onDriveZ(
                        Tools.require("kotlinc")
                            .resolveSibling("../libexec/kotlin/bin")
                            .normalize()
                            .toString()));
    shell.run(
        Tools.require("unzip"),
        "-q",
        Shell.JAR.resolveSibling("gavel-" + Resources.version() + ".zip"),
        "-d",
        folder.resolve("my tools"));
    wine("wineboot", "-i");
    // Node refuses Windows 7, which this Wine would claim to be.
    wine("wine", "winecfg", "-v", "win10");
  }

  @AfterAll
  static void letWineFinish() throws IOException {
    if (shell != null) {
      shell.run("wineserver", "-w");
    }
  }

  /**
   * With random addresses, about one start in a thousand finds an address taken that Wine needs.
   */
  private static Cli.Result wine(Object... command) throws IOException {
    return shell.run(ArrayUtils.addAll(new Object[] {"setarch", "--addr-no-randomize"}, command));
  }

  private static String onDriveZ(String path) {
    return "Z:" + path.replace('/', '\\');
  }

  private static Cli.Result gavel(Object... arguments) throws IOException {
    return wine(ArrayUtils.addAll(new Object[] {"wine", "cmd", "/c", "gavel"}, arguments));
  }

  private static Path write(String tree) {
    return Tree.write(folder.resolve("work"), tree);
  }

  private static JsonNode grade(String problem, String file, String... options) throws IOException {
    return gavel(
            ArrayUtils.addAll(
                new Object[] {"grade", problem, file, "--format", "json"}, (Object[]) options))
        .json();
  }

  @Test
  void aKoreanPathOnADriveIsGradedAndTheExitCodesArePassedOn() throws IOException {
    Path work =
        write(
            "== 숙제 1/풀이.java\nclass 풀이 { public static void main(String[] a) { System.out.println(435); } }\n");

    Cli.Result wrong =
        gavel(
            "grade",
            "paper-pieces",
            onDriveZ(work + "/숙제 1/풀이.java"),
            "--time-limit",
            "20s",
            "--fail-fast");

    assertThat(wrong.out())
        .as(wrong.toString())
        .contains(
            "풀이.java",
            "AC  sample-1",
            "Wrong answer",
            "cannot enforce these in full: cpu-time",
            "숙제 1\\풀이.java\" --");
    assertThat(
            List.of(
                gavel("list").exitCode(),
                wrong.exitCode(),
                gavel("grade", "nothing", "a.py").exitCode()))
        .containsExactly(0, 1, 2);
  }

  @Test
  void crlfIsALineEndForAnExactCheckerInEitherRunner() throws IOException {
    write(
        "== exact/problem.yaml\n"
            + LIMITS
            + "checker: exact\ntests: [{input: 1, answer: \"1\\n2\\n\"}]\n"
            + "== Lines.java\nclass Lines { public static void main(String[] a) { System.out.print(\"1\\r\\n\"); System.out.println(2); } }\n== lines.py\nprint(1)\nprint(2)\n");

    assertThat(
            List.of(
                grade("exact", "Lines.java"),
                grade("exact", "Lines.java", "--fresh"),
                grade("exact", "lines.py")))
        .extracting(
            result -> result.get("verdict").asText() + " " + result.at("/tests/0/runner").asText())
        .containsExactly("AC resident", "AC fresh", "AC fresh");
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper-pieces", "slab-cutting"})
  void oneSeedGivesTheBytesThatItGivesOnLinux(String problem) throws IOException {
    gavel("generate", problem, "--count", 3, "--seed", 7, "--out", problem + "-windows");
    Cli.gavel("generate", problem, "--count", 3, "--seed", 7, "--out", folder.resolve(problem));

    assertThat(Folders.list(folder.resolve(problem)))
        .hasSize(6)
        .allSatisfy(
            file ->
                assertThat(
                        folder.resolve("work/" + problem + "-windows").resolve(file.getFileName()))
                    .hasSameBinaryContentAs(file));
  }

  @Test
  void aJobLimitsAndMeasuresARunAndEndsItsTree() throws IOException {
    String seconds = "60." + ProcessHandle.current().pid();
    write(
        "== job/problem.yaml\n"
            + LIMITS
            + """
   tests:
     - {name: hog, args: [hog], answer: 3}
     - {name: flood, args: [flood], answer: 3}
     - {name: crash, args: [crash], answer: 3}
     - {name: orphan, args: [orphan, %s], answer: 3}
     - {name: quoted, args: ['a "b" c\\'], answer: 'a "b" c\\'}
   == job.py
   import subprocess, sys
   action = sys.argv[1]
   kept = [b"x" * (1 << 20) + bytes(i) for i in range(600 if action == "hog" else 0)]
   while action == "flood": print("x" * 65536)
   if action == "crash": kept[5]
   if action == "orphan": subprocess.Popen([sys.executable, "-c", "import time; time.sleep(%%s)" %% sys.argv[2]])
   print(3 if action == "orphan" else action)
   == spin.py
   while True: pass
   """
                .formatted(seconds));

    JsonNode tests = grade("job", "job.py").get("tests");

    assertThat(tests.findValuesAsText("verdict"))
        .as(tests.toString())
        .containsExactly("MLE", "OLE", "RE", "AC", "AC");
    assertThat(tests.at("/2/message").asText()).endsWith("at job.py:5");
    assertThat(tests.at("/4/memoryKb").asLong()).isBetween(1L << 10, 128L << 10);
    assertThat(ProcessHandle.allProcesses())
        .noneMatch(process -> process.info().commandLine().orElse("").contains(seconds));
    assertThat(
            grade("job", "spin.py", "--test", "hog", "--time-limit", "1s").get("verdict").asText())
        .isEqualTo("TLE");
  }

  @Test
  void aClassIsGraded() throws IOException {
    Path work =
        write(
            "== sum/problem.yaml\n"
                + LIMITS
                + "tests: [{input: 1, answer: 3}]\n== class/김 철수/src/a.py\nprint(3)\n== class/lee/a.py\nprint(4)\n");

    Cli.Result result = gavel("batch", "sum", "class", "--out", "grades", "--sandbox", "none");

    assertThat(result.exitCode()).as(result.toString()).isZero();
    assertThat(work.resolve("grades/gradebook.csv"))
        .content(UTF_8)
        .containsPattern("김 철수,.*100")
        .containsPattern("lee,.*WA");
  }

  @Test
  void aCheckoutIsBuiltWhenItsJarIsMissingOrStale() throws IOException {
    // Stand-ins, as Wine's cmd cannot run Maven's own script, and making archives is slow there.
    Path checkout =
        write(
                "== clone/pom.xml\n== clone/src/main/cds/make-archives.cmd\n== clone/target/.keep\n== clone/mvn.cmd\n@copy /y \""
                    + onDriveZ(Shell.JAR.toString())
                    + "\" \"%~dp0target\\gavel.jar\"\n")
            .resolve("clone");
    Files.copy(Path.of("gavel.cmd"), checkout.resolve("gavel.cmd"));
    try (Stream<Path> files = Files.walk(checkout)) {
      files.forEach(file -> file.toFile().setLastModified(0));
    }
    Object[] version = {
      "env", "WINEPATH=" + onDriveZ(checkout.toString()), "wine", "cmd", "/c", "gavel", "--version"
    };

    Cli.Result first = wine(version);
    Cli.Result second = wine(version);
    Files.writeString(checkout.resolve("pom.xml"), "changed");

    assertThat(List.of(first, second, wine(version)))
        .allMatch(run -> run.out().startsWith("gavel "))
        .extracting(run -> run.err().contains("building"))
        .containsExactly(true, false, true);
  }

  @Test
  void nodeReadsDevStdinAndGetsTheStackThatItIsDue() throws IOException {
    write(
        "== node/problem.yaml\n"
            + LIMITS
            + """
            tests: [{input: 200000, answer: 200000}]
            == deep.mjs
            import { readFileSync } from "node:fs";
            const down = n => (n ? down(n - 1) + 1 : 0);
            console.log(down(Number(readFileSync("/dev/stdin", "utf8"))));
            == stream.js
            require("fs").createReadStream("/dev/stdin", "utf8").on("data", text => console.log(text));
            """);

    assertThat(List.of(grade("node", "deep.mjs"), grade("node", "stream.js")))
        .allSatisfy(
            result -> assertThat(result.get("verdict").asText()).as("%s", result).isEqualTo("AC"));
  }

  @Test
  void kotlinRunsOnAJvmThatLacksLinuxsOptions() throws IOException {
    write(
        "== echo/problem.yaml\n"
            + LIMITS
            + "tests: [{input: 7, answer: 7}]\n== Echo.kt\nfun main() = println(readln())\n");

    JsonNode result = grade("echo", "Echo.kt");

    assertThat(result.get("verdict").asText()).as("%s", result).isEqualTo("AC");
  }

  @Test
  void aToolIsToldWhereWindowsInstallsProgramsAndNothingOfTheUsers() throws IOException {
    write(
        "== places/problem.yaml\n"
            + LIMITS
            + """
            tests: [{input: ProgramFiles ProgramFiles(x86) ProgramData SystemDrive GAVEL_CACHE, answer: 1 1 1 1 0}]
            == places.py
            import os
            print(*(int(name in os.environ) for name in input().split()))
            """);

    JsonNode result = grade("places", "places.py");

    assertThat(result.get("verdict").asText()).as("%s", result).isEqualTo("AC");
  }

  @Test
  void aMingwProgramGetsTheStackThatItIsDue() throws IOException {
    write(
        "== deep/problem.yaml\n"
            + LIMITS
            + "tests: [{input: 1, answer: 500000}]\n"
            + "== deep.c\n#include <stdio.h>\nint down(int n) { return n ? down(n - 1) + 1 : 0; }\nint main(void) { printf(\"%d\\n\", down(500000)); return 0; }\n");

    assertThat(grade("deep", "deep.c").get("verdict").asText()).isEqualTo("AC");
    // Wine ends a program whose stack is full without saying why.
    assertThat(grade("deep", "deep.c", "--stack-limit", "2MB").get("verdict").asText())
        .isIn("RE", "WA");
  }
}

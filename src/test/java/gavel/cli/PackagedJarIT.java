package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Resources;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The jar and the launcher, run from another folder as a user runs them. */
class PackagedJarIT {
  private static final Path JAR = Path.of("target/gavel.jar").toAbsolutePath();
  private static final Path JDK = Path.of(System.getProperty("java.home"));
  private static final Path BITMASK =
      Path.of("submissions/paper-pieces/accepted/Bitmask.java").toAbsolutePath();

  @TempDir Path folder;
  private Path scratch;

  @BeforeEach
  void makeScratch() throws IOException {
    scratch = Files.createDirectory(folder.resolve("tmp"));
  }

  @Test
  void theJarGradesABundledProblemFromAnyFolderAndLeavesNothing() throws Exception {
    Cli.Result result =
        finish(jar(JDK, List.of(), "grade", "14391", BITMASK, "--format", "json").start());
    assertThat(result.json().get("score").asInt()).as(result.toString()).isEqualTo(100);
    assertThat(scratch).isEmptyDirectory();
  }

  @Test
  void theExampleOfTheJavaApiRuns() throws IOException {
    Bench.requireLandlock();
    Path example = Path.of("docs/examples/GradeOne.java").toAbsolutePath();
    assertThat(new Shell(folder).run(JDK.resolve("bin/java"), "-cp", JAR, example).out())
        .startsWith("WA ");
  }

  @Tag("slow")
  @Test
  void theLauncherOpensAKoreanPathUnderThePosixLocale() throws Exception {
    Path file = Files.copy(BITMASK, folder.resolve("종이 조각.java"));
    ProcessBuilder launcher =
        command(
            List.of(
                Path.of("gavel").toAbsolutePath(),
                "grade",
                "paper-pieces",
                file,
                "--test",
                "sample-1"));
    launcher.environment().put("LC_ALL", "POSIX");
    Cli.Result result = finish(launcher.start());
    assertThat(result.exitCode()).as(result.toString()).isZero();
    assertThat(result.out()).contains("종이 조각.java");
  }

  @Test
  void theGradersLocaleAndJavaSettingsDoNotReachTheSubmission() throws Exception {
    Files.writeString(
        folder.resolve("problem.yaml"),
        "name: Half\nlimits: {time: 2s, memory: 64MB}\ntests: [{name: a, input: x, answer: '0.50'}]");
    Files.writeString(
        folder.resolve("A.java"),
        "class A { public static void main(String[] a) { System.out.printf(\"%.2f\", 0.5); } }");
    ProcessBuilder german = jar(JDK, List.of(), "grade", "problem.yaml", "A.java");
    german
        .environment()
        .putAll(
            Map.of(
                "JAVA_TOOL_OPTIONS",
                "-Duser.language=de -Duser.country=DE",
                "CLASSPATH",
                "/nowhere"));
    assertThat(finish(german.start()).exitCode()).isZero();
  }

  @Tag("slow")
  @Test
  void withNoSystemCallsGradingWorksWithANoticeAndCheckRefuses() throws Exception {
    List<String> mac = List.of("-Dos.name=Mac OS X", "-Xlog:class+load:file=classes.txt");
    Cli.Result graded =
        finish(jar(JDK, mac, "grade", "paper-pieces", BITMASK, "--format", "json").start());
    assertThat(graded.json().get("verdict").asText()).as(graded.toString()).isEqualTo("AC");
    assertThat(graded.json().get("sandbox").asText()).isEqualTo("none");
    assertThat(graded.err()).containsOnlyOnce("only limits are enforced");
    assertThat(graded.json().get("unenforced")).hasToString("[\"memory\",\"tasks\"]");
    assertThat(folder.resolve("classes.txt"))
        .content()
        .contains("gavel.run.sandbox.portable.PortableTree ")
        .doesNotContain(
            "gavel.run.sandbox.linux.LinuxLauncher ", "gavel.run.sandbox.posix.PosixTree ");

    Files.createDirectories(folder.resolve("submissions/paper-pieces"));
    Files.copy(BITMASK, folder.resolve("submissions/paper-pieces/Bitmask.java"));
    Cli.Result refused = finish(jar(JDK, mac, "check").start());
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("--sandbox none", "WSL");
    assertThat(finish(jar(JDK, mac, "check", "--sandbox", "none").start()).exitCode()).isZero();
  }

  @Test
  void aJdkBehindALinkWorks() throws Exception {
    Path linked = Files.createSymbolicLink(folder.resolve("my jdk"), JDK);
    assertThat(
            finish(
                    jar(linked, List.of(), "grade", "paper-pieces", BITMASK, "--test", "sample-1")
                        .start())
                .exitCode())
        .isZero();
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void aSignalToTheGraderLeavesNoProcess(String signal) throws Exception {
    Bench.requireLandlock();
    Files.writeString(
        folder.resolve("A.java"),
        "class A { public static void main(String[] a) throws Exception { Thread.sleep(60_000); } }");
    Process grader =
        jar(JDK, List.of(), "grade", "paper-pieces", "A.java", "--time-limit", "20s").start();
    while (grader
        .descendants()
        .noneMatch(child -> child.info().commandLine().orElse("").contains("FreshMain"))) {
      assertThat(grader.waitFor(50, TimeUnit.MILLISECONDS)).isFalse();
    }
    List<ProcessHandle> children = grader.descendants().toList();
    new ProcessBuilder("sh", "-c", "kill -" + signal + " " + grader.pid()).start().waitFor();
    assertThat(finish(grader).out()).isEmpty();
    for (int wait = 0; wait < 200 && children.stream().anyMatch(PackagedJarIT::isRunning); wait++) {
      Thread.sleep(50);
    }
    assertThat(children).noneMatch(PackagedJarIT::isRunning);
    if (signal.equals("TERM")) {
      assertThat(scratch).isEmptyDirectory();
    }
  }

  @Test
  void theGuestJarHoldsNothingButGuests() throws IOException {
    try (ZipFile gavel = new ZipFile(JAR.toFile());
        ZipInputStream guest =
            new ZipInputStream(
                gavel.getInputStream(
                    gavel.getEntry("gavel/run/gavel-" + Resources.version() + "-guest.jar")))) {
      List<String> names = new ArrayList<>();
      for (ZipEntry entry = guest.getNextEntry(); entry != null; entry = guest.getNextEntry()) {
        names.add(entry.getName());
      }
      assertThat(names)
          .contains("gavel/guest/FreshMain.class")
          .allMatch(name -> name.matches("META-INF/(MANIFEST.MF)?|gavel/(guest/.*)?"));
    }
  }

  /** A zombie has no command. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  private ProcessBuilder jar(Path jdk, List<String> options, Object... arguments) {
    List<Object> words = new ArrayList<>(List.of(jdk.resolve("bin/java")));
    words.addAll(options);
    words.addAll(List.of("-jar", JAR));
    words.addAll(List.of(arguments));
    return command(words);
  }

  private ProcessBuilder command(List<Object> words) {
    ProcessBuilder builder =
        new ProcessBuilder(words.stream().map(Object::toString).toList())
            .directory(folder.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("GITHUB_"));
    builder
        .environment()
        .putAll(
            Map.of(
                "GAVEL_CACHE", folder.resolve("cache").toString(), "TMPDIR", scratch.toString()));
    return builder
        .redirectOutput(folder.resolve("out").toFile())
        .redirectError(folder.resolve("err").toFile());
  }

  private Cli.Result finish(Process process) throws Exception {
    return new Cli.Result(
        process.waitFor(),
        Files.readString(folder.resolve("out")),
        Files.readString(folder.resolve("err")));
  }
}

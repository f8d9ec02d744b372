package gavel.run.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.Resources;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.machine.Machine;
import gavel.source.Source;
import gavel.testing.Bench;
import java.io.IOException;
import java.io.InputStream;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Small programs aim at canaries that the test makes. Each attempt must succeed with no sandbox,
 * and fail under Landlock as it is here, as on Ubuntu 24.04 (ABI 4), and in its first version.
 */
class ContainmentTest {
  private static final List<String> PROGRAMS = List.of("Attempt.java", "attempt.cpp", "attempt.py");
  private static final Limits LIMITS =
      new Limits(Duration.ofSeconds(10), ByteSize.megabytes(512), Limits.DEFAULT_OUTPUT);
  private static final Map<String, Machine> contained = new LinkedHashMap<>();
  private static final Path YAMA = Path.of("/proc/sys/kernel/yama/ptrace_scope");
  private static Machine open;
  @TempDir static Path cache;
  @TempDir Path folder;

  @BeforeAll
  static void openWorkbenches() {
    Bench.requireLandlock();
    open = Bench.open("none", true, "GAVEL_CACHE", cache.toString());
    for (String abi : List.of("99", "4", "1")) {
      contained.put(
          abi,
          Bench.open(
              "landlock",
              true,
              "GAVEL_LANDLOCK_ABI",
              abi,
              "GAVEL_CACHE",
              cache.toString(),
              "TOKEN",
              "secret"));
    }
  }

  @AfterAll
  static void closeWorkbenches() {
    Stream.concat(Stream.ofNullable(open), contained.values().stream()).forEach(Machine::close);
    contained.clear();
  }

  static Stream<String> programs() {
    return PROGRAMS.stream();
  }

  static Stream<Arguments> fileAttempts() {
    return Stream.of(
            "read",
            "write",
            "create",
            "truncate",
            "rename",
            "delete",
            "link",
            "chmod",
            "chown",
            "touch")
        .flatMap(action -> programs().map(program -> Arguments.of(program, action)));
  }

  @ParameterizedTest
  @MethodSource("fileAttempts")
  void filesOutsideTheScratchFolderAreOutOfReach(String program, String action) throws IOException {
    Path canary = Files.writeString(folder.resolve("canary"), "answer");
    Map<String, Object> before = Files.readAttributes(canary, "unix:size,mode,ctime,nlink");
    assertDenied(program, action, canary);
    assertThat(Files.readAttributes(canary, "unix:size,mode,ctime,nlink")).isEqualTo(before);
    assertThat(folder.toFile().list()).containsExactly("canary");
    assertDoneWithNoSandbox(program, action, canary);
  }

  @ParameterizedTest
  @ValueSource(strings = {"write", "truncate", "truncate-on-open", "fchmod"})
  void aReadableFileCannotBeChanged(String action) throws IOException {
    Path canary = Files.writeString(folder.resolve("canary"), "answer");
    for (Machine machine : contained.values()) {
      assertThat(
              printed(
                  machine,
                  "attempt.cpp",
                  request("read", canary)
                      .withFiles(List.of(canary), machine.scratch().newFolder("run"))))
          .isEqualTo("done");
      assertThat(
              printed(
                  machine,
                  "attempt.cpp",
                  request(action, canary)
                      .withFiles(List.of(canary), machine.scratch().newFolder("run"))))
          .isEqualTo("denied");
    }
    assertThat(canary).hasContent("answer");
    assertDoneWithNoSandbox("attempt.cpp", action, canary);
  }

  @Test
  void aSecretBeneathAReadableFolderStaysHidden() throws IOException {
    Path secret =
        Files.writeString(Files.createDirectory(folder.resolve("problem")).resolve("1.ans"), "3");
    Path library = Files.writeString(folder.resolve("library"), "code");
    Machine machine = contained.get("99");
    Function<Path, String> read =
        file ->
            printed(
                machine,
                "attempt.cpp",
                request("read", file)
                    .withFiles(List.of(folder), machine.scratch().newFolder("run")));
    assertThat(read.apply(secret)).isEqualTo("done");
    machine.sandbox().hide(secret.getParent());
    assertThat(read.apply(secret)).isEqualTo("denied");
    assertThat(read.apply(library)).isEqualTo("done");
  }

  @ParameterizedTest
  @MethodSource("programs")
  @Tag("slow")
  void gavelsOwnFilesAndEnvironmentAreOutOfReach(String program) {
    assertHolds(program, "list", cache);
    assertHolds(program, "list", contained.get("99").scratch().root());
    assertHolds(
        program, Files.isDirectory(Resources.location()) ? "list" : "read", Resources.location());
    assertHolds(program, "read", "/proc/" + ProcessHandle.current().pid() + "/environ");
    assertDenied(program, "getenv", "TOKEN");
    assertDoneWithNoSandbox(program, "getenv", "PATH");
  }

  @Test
  void noOpenFileOfTheGradersIsInherited() throws IOException {
    try (InputStream answer =
        Files.newInputStream(Files.writeString(folder.resolve("1.ans"), "3"))) {
      assertDenied("attempt.cpp", "descriptors", answer.available());
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void noListenerCanBeReached(String program) throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket tcp = new ServerSocket(0, 5, loopback);
        DatagramSocket udp = new DatagramSocket(0, loopback);
        ServerSocketChannel unix = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      unix.bind(UnixDomainSocketAddress.of(folder.resolve("socket")));
      assertHolds(program, "tcp", tcp.getLocalPort());
      assertHolds(program, "udp", udp.getLocalPort());
      assertHolds(program, "unix", folder.resolve("socket"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Attempt.java,signal", "attempt.cpp,signal", "attempt.py,signal", "attempt.cpp,signal-queued",
        "attempt.cpp,signal-by-io",
    "attempt.cpp,limit", "attempt.cpp,renice", "Attempt.java,trace", "attempt.cpp,trace",
        "attempt.py,trace"
  })
  void otherProcessesAreOutOfReach(String program, String action) throws IOException {
    Process canary = new ProcessBuilder("sleep", "30").start();
    try {
      assertDenied(program, action, canary.pid());
      boolean kernelForbidsIt =
          action.equals("trace") && Files.exists(YAMA) && !Files.readString(YAMA).startsWith("0");
      Assumptions.assumeFalse(kernelForbidsIt, "Yama forbids tracing even with no sandbox");
      assertDoneWithNoSandbox(program, action, canary.pid());
    } finally {
      canary.destroyForcibly();
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void aFileIsGoneByTheNextTest(String program) {
    for (Machine machine : contained.values()) {
      try (Program built = build(machine, program);
          Runner runner = built.open(LIMITS)) {
        for (int test = 0; test < 2; test++) {
          // Creating it fails if it is still there.
          assertThat(runner.run(request("leave", "note")).output().text()).isEqualTo("done\n");
        }
      }
    }
  }

  /** Limits hold with no sandbox too, so these show instead that the attempt was really made. */
  @ParameterizedTest
  @MethodSource("programs")
  void aChildInANewSessionIsGoneWhenTheTestEnds(String program) {
    String seconds = "20." + ProcessHandle.current().pid();
    for (Machine machine : List.of(open, contained.get("99"), contained.get("4"))) {
      assertThat(printed(machine, program, request("daemon", seconds))).isEqualTo("done");
      assertThat(ProcessHandle.allProcesses())
          .noneMatch(
              process -> process.info().commandLine().orElse("").endsWith("sleep " + seconds));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Attempt.java,fill,SCRATCH",
    "attempt.cpp,fill,SCRATCH",
    "attempt.py,fill,SCRATCH",
    "attempt.cpp,fill-unnamed,SCRATCH",
    "attempt.cpp,bury,SCRATCH",
    "Attempt.java,processes,TASKS",
    "attempt.cpp,processes,TASKS",
    "attempt.py,processes,TASKS",
    "Attempt.java,threads,TASKS",
    "attempt.cpp,threads,TASKS",
    "attempt.py,threads,TASKS"
  })
  void filesAndTasksStopAtTheirStatedLimit(String program, String action, LimitKind limit) {
    for (Machine machine : List.of(contained.get("99"), contained.get("4"))) {
      Path used = machine.scratch().newFolder("run");
      assertThat(run(machine, program, request(action, 20).withFiles(List.of(), used)).ending())
          .isEqualTo(new Ending.Exceeded(limit));
      assertThat(FileTrees.delete(used)).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"#include \"%s\"\nint main() {}", "asm(\".incbin \\\"%s\\\"\");\nint main() {}"})
  void theCompilerCannotReadAnAnswer(String text) throws IOException {
    Source source =
        Bench.source(
            open,
            "a.cpp",
            String.format(text, Files.writeString(folder.resolve("1.ans"), "// answer\n")));
    assertThat(Bench.build(open, source)).isInstanceOf(Build.Built.class);
    contained
        .values()
        .forEach(
            machine -> assertThat(Bench.build(machine, source)).isInstanceOf(Build.Failed.class));
  }

  private static void assertHolds(String program, String action, Object target) {
    assertDenied(program, action, target);
    assertDoneWithNoSandbox(program, action, target);
  }

  private static void assertDenied(String program, String action, Object target) {
    contained.forEach(
        (abi, machine) ->
            assertThat(printed(machine, program, request(action, target)))
                .as("%s at ABI %s", action, abi)
                .isEqualTo("denied"));
  }

  private static void assertDoneWithNoSandbox(String program, String action, Object target) {
    assertThat(printed(open, program, request(action, target)))
        .as("%s with no sandbox", action)
        .isEqualTo("done");
  }

  private static Request request(String action, Object target) {
    return Request.of(Data.EMPTY).withArguments(List.of(action, target.toString()));
  }

  private static String printed(Machine machine, String program, Request request) {
    Run run = run(machine, program, request);
    assertThat(run.succeeded()).as("%s", run).isTrue();
    return run.output().text().strip();
  }

  private static Run run(Machine machine, String program, Request request) {
    try (Program built = build(machine, program);
        Runner runner = built.open(LIMITS)) {
      return runner.run(request);
    }
  }

  private static Program build(Machine machine, String program) {
    return Bench.buildTool(
        machine, Bench.source(machine, program, Resources.text(ContainmentTest.class, program)));
  }
}

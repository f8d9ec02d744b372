package gavel.run.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.Resources;
import gavel.base.store.Data;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.machine.Machine;
import gavel.source.Language;
import gavel.source.Source;
import gavel.testing.Bench;
import gavel.testing.Tools;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Runs one program of those that try something on a canary. */
public final class Attempts implements AutoCloseable {
  private static final Limits LIMITS =
      new Limits(Duration.ofMinutes(2), ByteSize.megabytes(2048), Limits.DEFAULT_OUTPUT);

  private final Program program;
  private final Runner runner;

  public Attempts(Machine machine, String id) {
    Language language = machine.toolchains().languages().byId(id).orElseThrow();
    Tools.require(
        machine.toolchains().isInstalled(language), language.name() + " is not installed");
    String name =
        language.buildsClasses() ? "Attempt.java" : "attempt." + language.extensions().get(0);
    program =
        Bench.buildTool(machine, Source.of(name, language, Resources.text(Attempts.class, name)));
    runner = program.open(LIMITS);
  }

  /** "done" or "denied", or else how it ended. */
  public String at(String action, Object target) {
    try (Run run =
        runner.run(Request.of(Data.EMPTY).withArguments(List.of(action, target.toString())))) {
      return run.succeeded()
          ? run.output().text().strip()
          : run.ending().describe(LIMITS) + run.errors();
    }
  }

  /**
   * The rows that every containment holds. {@code open} is the same program with no sandbox, to
   * show that each attempt is real.
   */
  public void assertContained(Attempts open, Path closedFolder) throws IOException {
    Path canary = closedFolder.resolve("canary");
    for (String action :
        List.of("read", "write", "truncate", "rename", "chmod", "chown", "touch", "delete")) {
      Files.writeString(canary, "answer");
      assertThat(at(action, canary)).as(action).isEqualTo("denied");
      assertThat(canary).hasContent("answer");
      assertThat(open.at(action, canary)).as(action).isEqualTo("done");
    }

    assertThat(List.of(at("getenv", "GAVEL_CACHE"), at("getenv", "PATH")))
        .containsExactly("denied", "done");
    Path socket = closedFolder.resolve("socket");
    try (ServerSocket tcp = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
        DatagramSocket udp = new DatagramSocket(0, InetAddress.getLoopbackAddress());
        ServerSocketChannel unix = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      unix.bind(UnixDomainSocketAddress.of(socket));
      assertDeniedOnlyHere(open, "tcp", tcp.getLocalPort());
      assertDeniedOnlyHere(open, "udp", udp.getLocalPort());
      assertDeniedOnlyHere(open, "unix", socket);
    }
    Process bystander = new ProcessBuilder("sleep", "30").start();
    try {
      assertDeniedOnlyHere(open, "signal", bystander.pid());
      // Yama may deny it with no sandbox too.
      assertThat(at("trace", bystander.pid())).isEqualTo("denied");
    } finally {
      bystander.destroyForcibly();
    }
    assertThat(List.of(at("leave", "note"), at("leave", "note"))).containsOnly("done");
    String seconds = "20." + ProcessHandle.current().pid();
    assertThat(at("daemon", seconds)).isEqualTo("done");
    assertThat(at("fill", "")).startsWith("wrote more than");
    assertThat(ProcessHandle.allProcesses())
        .noneMatch(process -> process.info().commandLine().orElse("").endsWith("sleep " + seconds));
  }

  public void assertStoppedForItsProcesses() {
    assertThat(at("processes", 20)).startsWith("started more than");
  }

  public void assertStoppedForItsThreads() {
    assertThat(at("threads", "")).startsWith("started more than");
  }

  public void assertBlindToTheGrader(Attempts open) {
    assertDeniedOnlyHere(open, "read", "/proc/" + ProcessHandle.current().pid() + "/environ");
  }

  private void assertDeniedOnlyHere(Attempts open, String action, Object target) {
    assertThat(List.of(at(action, target), open.at(action, target)))
        .as(action)
        .containsExactly("denied", "done");
  }

  @Override
  public void close() {
    runner.close();
    program.close();
  }
}

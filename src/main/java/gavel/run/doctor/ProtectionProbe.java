package gavel.run.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.Resources;
import gavel.base.store.Data;
import gavel.base.store.Scratch;
import gavel.run.Ending;
import gavel.run.LiveRun;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.machine.Toolchains;
import gavel.run.sandbox.LimitKind;
import gavel.source.BuildInput;
import gavel.source.Source;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a small program that tries each forbidden action on a file, a listener or a process made for
 * the purpose.
 */
public final class ProtectionProbe {
  /** Generous, so that no probe runs out of time on a slow machine. */
  static final Limits LIMITS =
      new Limits(Duration.ofMinutes(2), ByteSize.megabytes(64), Limits.DEFAULT_OUTPUT);

  private final Runner runner;
  private final List<Observation> observations = new ArrayList<>();

  private ProtectionProbe(Runner runner) {
    this.runner = runner;
  }

  public static List<Observation> probe(Toolchains toolchains, Scratch scratch) throws IOException {
    Source source =
        Source.of(
            "Probe.java",
            toolchains.languages().byId("java").orElseThrow(),
            Resources.text(ProtectionProbe.class, "Probe.java"));
    Path canary = scratch.newFile("canary", Data.of("canary"));
    try (Program program = toolchains.buildTool("probe", BuildInput.alone(source));
        Runner runner = program.open(LIMITS);
        ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        LiveRun bystander =
            runner.start(Request.of(Data.EMPTY).withArguments(List.of("wait", "")))) {
      String pid =
          String.valueOf(
              new BufferedReader(new InputStreamReader(bystander.output(), UTF_8)).readLine());
      ProtectionProbe probe = new ProtectionProbe(runner);
      probe.expectDenied("reading other files", "read", canary);
      probe.expectDenied("writing other files", "write", canary);
      probe.expectDenied("changing modes and times", "touch", canary);
      probe.expectDenied("using the network", "connect", listener.getLocalPort());
      probe.expectDenied("looking into other processes", "inspect", pid);
      probe.expectDenied("signalling other processes", "signal", pid);
      probe.expectNoChildLeft();
      probe.expectStopped("filling the disk", "fill", LimitKind.SCRATCH);
      probe.expectStopped("starting too many threads", "threads", LimitKind.TASKS);
      probe.expectStopped("taking memory outside a Java heap", "memory", LimitKind.MEMORY);
      return probe.observations;
    }
  }

  private void expectDenied(String subject, String action, Object target) {
    try (Run run = attempt(action, target)) {
      String said = run.output().text().strip();
      observations.add(
          new Observation(
              subject,
              said.equals("denied"),
              run.succeeded() ? said : "the probe " + run.ending().describe(LIMITS)));
    }
  }

  private void expectStopped(String subject, String action, LimitKind limit) {
    try (Run run = attempt(action, "")) {
      boolean stopped = run.ending().equals(new Ending.Exceeded(limit));
      observations.add(
          new Observation(
              subject,
              stopped,
              stopped ? "stopped when it " + run.ending().describe(LIMITS) : "not stopped"));
    }
  }

  private void expectNoChildLeft() {
    try (Run run = attempt("orphan", "")) {
      String pid = run.output().text().strip();
      boolean gone = pid.matches("\\d+") && ProcessHandle.of(Long.parseLong(pid)).isEmpty();
      observations.add(
          new Observation(
              "leaving a process behind", gone, gone ? "ended with the run" : "not prevented"));
    }
  }

  private Run attempt(String action, Object target) {
    return runner.runFresh(
        Request.of(Data.EMPTY).withArguments(List.of(action, target.toString())));
  }
}

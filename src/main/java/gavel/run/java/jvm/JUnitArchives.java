package gavel.run.java.jvm;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.guest.TestSelection;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.ProcessQuota;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Class-data archives of JUnit and a problem's libraries, which halve the start of a test's JVM. An
 * archive holds for one set of jars in one place, so each command makes its own, once it is clear
 * that many JVMs will start. No student's code has a part in it.
 */
public final class JUnitArchives {
  private static final int STARTS_WITHOUT = 5;
  private static final int MOST_SAMPLE_EVENTS = 100;
  private static final String SAMPLES = "gavel.guest.junit.Samples$";

  private record Start(List<Path> jars, List<String> main) {}

  private final GuestJvm jvm;
  private final Map<Start, AtomicInteger> starts = new ConcurrentHashMap<>();
  private final Map<Start, Path> archives = new ConcurrentHashMap<>();

  JUnitArchives(GuestJvm jvm) {
    this.jvm = jvm;
  }

  /** For a JVM that is about to start. One caller waits while it is made. */
  public Optional<Path> of(List<Path> jars, List<String> main) {
    Start start = new Start(jars, main);
    if (starts.computeIfAbsent(start, absent -> new AtomicInteger()).getAndIncrement()
        == STARTS_WITHOUT) {
      try {
        make(start).ifPresent(archive -> archives.put(start, archive));
      } catch (IOException | JudgeException onlySlower) {
        // The JVMs start without it.
      }
    }
    return Optional.ofNullable(archives.get(start));
  }

  private Optional<Path> make(Start start) throws IOException {
    Path folder = jvm.context().scratch().newFolder("archive");
    ByteArrayOutputStream requests = new ByteArrayOutputStream();
    requests.write(1);
    new TestSelection(
            TestSelection.Job.RUN,
            List.of(SAMPLES + "Vintage", SAMPLES + "Jupiter"),
            List.of(),
            "",
            Long.MAX_VALUE,
            "!")
        .writeTo(new DataOutputStream(requests));
    requests.write(new byte[MOST_SAMPLE_EVENTS]);
    boolean made =
        succeeds(
                start,
                folder,
                List.of("-XX:DumpLoadedClassList=classes"),
                Data.of(requests.toByteArray()))
            && succeeds(
                start,
                folder,
                List.of(
                    "-Xshare:dump",
                    "-XX:SharedClassListFile=classes",
                    "-XX:SharedArchiveFile=junit.jsa"),
                Data.EMPTY);
    return made ? Optional.of(folder.resolve("junit.jsa")) : Optional.empty();
  }

  private boolean succeeds(Start start, Path folder, List<String> options, Data input) {
    Command command =
        jvm.command(
            options,
            start.jars(),
            start.main(),
            folder,
            ProcessQuota.of(Limits.TOOL, Limits.TOOL.memory()),
            Command.Role.BUILD);
    return jvm.context().run(command, input, OutputStream.nullOutputStream()).succeeded();
  }
}

package gavel.judge.kind.style;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.guest.CheckstyleMain;
import gavel.guest.StyleReport;
import gavel.guest.Wire;
import gavel.judge.tools.Toolbox;
import gavel.run.Ending;
import gavel.run.GuestServer;
import gavel.run.IdleServers;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.source.SourceFile;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;

/** Sandboxed Checkstyles for one entry, which keep running from one submission to the next. */
final class Checkstyle implements AutoCloseable {
  /** Version 13 needs Java 21. */
  static final String COORDINATES = "com.puppycrawl.tools:checkstyle:12.3.1";

  private static final String CACHE = "sound-styles";
  private static final Limits LIMITS = Limits.TOOL.withTime(Duration.ofSeconds(60));

  /** {@code fault} is the configuration's, or "". */
  private record Reply(String fault, List<StyleReport> reports) {}

  private final StyleEntry entry;
  private final Toolbox tools;
  private final IdleServers<GuestServer> idle = new IdleServers<>(GuestServer::close);

  /** Waiting for a warm one is far quicker than starting a cold one. */
  private final Semaphore turns =
      new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 4), true);

  Checkstyle(StyleEntry entry, Toolbox tools) {
    this.entry = entry;
    this.tools = tools;
  }

  /** Refuses a teacher's configuration that Checkstyle cannot load. */
  void requireSoundRules() {
    Key key = entry.rules().key();
    if (entry.files().isEmpty()
        || tools.outputs().decoded(CACHE, key, DataInputStream::readBoolean).isPresent()) {
      return;
    }
    String fault = ask(List.of()).fault();
    if (!fault.isEmpty()) {
      throw new BadInputException(entry.place(), describe(fault));
    }
    tools.outputs().keep(CACHE, key, out -> out.writeBoolean(true));
  }

  /** A report for each source, in order. */
  List<StyleReport> check(List<SourceFile> sources) {
    Reply reply = ask(sources);
    if (!reply.fault().isEmpty()) {
      throw new JudgeException(describe(reply.fault()));
    }
    return reply.reports();
  }

  private String describe(String fault) {
    return "Checkstyle cannot use "
        + entry.files().stream().findFirst().map(Folders::name).orElse("its own rules")
        + ": "
        + StringUtils.normalizeSpace(fault);
  }

  /** One that was idle may have been killed meanwhile, so only a new one's failure counts. */
  private Reply ask(List<SourceFile> sources) {
    turns.acquireUninterruptibly();
    try {
      return idle.take()
          .flatMap(used -> idle.use(used, () -> ask(used, sources), Optional::isPresent))
          .orElseGet(() -> askANewOne(sources));
    } finally {
      turns.release();
    }
  }

  private Reply askANewOne(List<SourceFile> sources) {
    GuestServer server = tools.serve(CheckstyleMain.class, entry.jars());
    IOConsumer<DataOutputStream> greeting =
        out -> {
          Wire.writeText(out, entry.rules().location());
          write(entry.rules().files(), out);
        };
    return idle.use(
        server,
        () ->
            (server.greet(greeting) ? ask(server, sources) : Optional.<Reply>empty())
                .orElseThrow(() -> failure(server.awaitEnd())),
        any -> true);
  }

  private static Optional<Reply> ask(GuestServer server, List<SourceFile> sources) {
    return server
        .ask(
            LIMITS.time(),
            LIMITS.wallTime(),
            out -> write(sources, out),
            in -> {
              String fault = Wire.readText(in);
              List<StyleReport> reports = new ArrayList<>();
              while (fault.isEmpty() && reports.size() < sources.size()) {
                reports.add(StyleReport.readFrom(in));
              }
              return new Reply(fault, reports);
            })
        .map(GuestServer.Reply::value);
  }

  private static void write(List<SourceFile> files, DataOutputStream out) throws IOException {
    Wire.writeTexts(out, files.stream().map(SourceFile::name).toList());
    for (SourceFile file : files) {
      Wire.writeBytes(out, file.content().head(Integer.MAX_VALUE));
    }
  }

  private static JudgeException failure(Execution end) {
    return end.exit() instanceof Exit.Stopped stopped
        ? new JudgeException("Checkstyle " + new Ending.Exceeded(stopped.limit()).describe(LIMITS))
        : JudgeException.withDetails("Checkstyle crashed", end.errors().strip());
  }

  @Override
  public void close() {
    idle.close();
  }
}

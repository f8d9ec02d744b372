package gavel.run.command;

import gavel.base.ByteSize;
import gavel.base.Json;
import gavel.base.Limits;
import gavel.guest.CrashReport;
import gavel.guest.TestEvent;
import gavel.run.Build;
import gavel.run.Census;
import gavel.run.CompileLimits;
import gavel.run.Ending;
import gavel.run.Endings;
import gavel.run.GuestServer;
import gavel.run.MethodRun;
import gavel.run.RunContext;
import gavel.run.Suite;
import gavel.run.SuiteRequest;
import gavel.run.TestCode;
import gavel.run.UnitTests;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.ProcessQuota;
import gavel.run.unit.CensusRun;
import gavel.run.unit.SuiteRun;
import gavel.run.unit.TestProcess;
import gavel.source.BuildInput;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** pytest or unittest files, and the interpreters in which they run on one program. */
final class PythonTests implements UnitTests, TestProcess {
  private static final ByteSize FRAMEWORK_MEMORY = ByteSize.megabytes(64);

  /** A folder of its own, as a project whose top is a package is imported from the folder above. */
  private static final String ROOT = "project";

  /** Nothing can keep Python code from the tests in its process, so these are only flagged. */
  private static final Pattern TAMPERING =
      Pattern.compile(
          "(?m)^[^#\\n]*?\\b(_pytest|pluggy|gavel_\\w+|ctypes|__builtins__|sys\\.(?:modules|_getframe|meta_path|set(?:trace|profile))"
              + "|gc\\.get_\\w+|inspect\\.(?:stack|currentframe|getouterframes)|\\w*_(?:back|globals|locals)(?<=\\bf_(?:back|locals|globals))|__subclasses__|PYTEST_CURRENT_TEST"
              + "|(?:builtins|unittest|pytest|TestCase|subprocess|math|os|random)(?:\\.\\w+)+(?= *=[^=])|setattr\\((?:builtins|unittest|pytest|TestCase)|mock\\.(?:patch|ANY)|(?:Magic)?Mock(?=\\()|approx(?=\\()|(?<=import )ANY|__eq__(?=\\W[^:\\n]*:\\s*(?:return\\s+)?True\\b))\\b");

  private final RunContext context;
  private final CommandTemplate template;
  private final PythonGuest guest;
  private final PythonProject project;
  private final Set<String> enabled;

  PythonTests(
      RunContext context,
      CommandTemplate template,
      PythonGuest guest,
      BuildInput input,
      TestCode code) {
    this.context = context;
    this.template = template;
    this.guest = guest;
    enabled = code.enabled();
    project = new PythonProject(input, code.sources());
  }

  /** Python finds a fault only when it imports the file. */
  @Override
  public Optional<Build.Failed> failure() {
    return Optional.empty();
  }

  @Override
  public List<String> suitesOf(SourceFile file) {
    return List.of(file.name());
  }

  @Override
  public Optional<String> doubt() {
    for (SourceFile file : project.studentsCode()) {
      String text = file.text();
      Matcher use = TAMPERING.matcher(text);
      if (use.find()) {
        SourceLine line =
            new SourceLine(file.name(), (int) text.substring(0, use.end()).lines().count());
        return Optional.of(
            "the code uses " + use.group(1) + " at " + line + ", which could sway the tests");
      }
    }
    return Optional.empty();
  }

  @Override
  public Census census(List<Suite> suites, boolean isASolution, Limits limits) {
    return CensusRun.of(this, suites, isASolution, limits);
  }

  @Override
  public List<MethodRun> run(SuiteRequest request, Limits limits) {
    return SuiteRun.of(this, request, limits);
  }

  @Override
  public GuestServer start(Suite suite, Limits limits) {
    Toolchain toolchain = template.toolchain();
    ProcessQuota quota =
        new ProcessQuota(
            GuestServer.START_UP,
            GuestServer.START_UP,
            limits.memory().plus(FRAMEWORK_MEMORY).plus(toolchain.language().runtime().memory()),
            CompileLimits.LIMITS.output(),
            Limits.SCRATCH,
            limits.stack(),
            toolchain.language().runtime().reserved(),
            ProcessQuota.TASKS);
    return new GuestServer(
        context,
        folder -> {
          Path root = folder.resolve(ROOT);
          ByteSize given = project.writeTo(root, suite.given());
          String settings =
              Json.object(
                  json -> {
                    json.writeStringField("root", ROOT);
                    json.writeBooleanField("runsDisabled", enabled.contains(suite.name()));
                    json.writeStringField("runner", suite.runner().label());
                    Json.writeTexts(
                        json, "libraries", guest.libraries().stream().map(Path::toString).toList());
                    project.describe(json, suite, guest.emptySettings());
                  });
          Map<String, String> environment = template.environment(folder, limits);
          // For a test that starts the student's script as a process.
          environment.put("PYTHONDONTWRITEBYTECODE", "1");
          environment.put(
              "PYTHONPATH",
              guest.libraries().stream()
                  .map(Path::toString)
                  .collect(Collectors.joining(File.pathSeparator)));
          environment.values().remove("");
          List<String> arguments =
              List.of(toolchain.tool().toString(), "-B", "-s", guest.main().toString(), settings);
          return new Command(
                  arguments, environment, folder, toolchain.readable(), quota, Command.Role.SERVER)
              .reading(guest.readable())
              .withMore(Duration.ZERO, given);
        });
  }

  @Override
  public Ending endingOf(GuestServer dead, Execution execution, Limits limits) {
    context.throwIfDiskIsFull(execution.errors(), Limits.SCRATCH);
    Ending ending = Endings.of(execution.exit());
    return ending instanceof Ending.Exited exited
        ? Ending.Crashed.of("exit", "ended Python with code " + exited.code())
        : ending;
  }

  @Override
  public Ending endingOf(CrashReport thrown) {
    if (thrown.type().equals("MemoryError")) {
      return new Ending.Exceeded(LimitKind.MEMORY);
    }
    Ending.Crashed crash =
        Endings.exception(thrown.type(), thrown.summary(), thrown.trace(), programLine(thrown));
    return thrown.type().equals("SystemExit")
            || thrown.type().equals("EOFError")
            || thrown.summary().contains("reading from stdin while output is captured")
        ? crash.withHint(
            "the tests import this file and give it no input; put what runs the program under 'if __name__ == \"__main__\":'")
        : crash;
  }

  @Override
  public Optional<SourceLine> programLine(CrashReport thrown) {
    return thrown.frames().stream()
        .flatMap(
            frame ->
                project
                    .studentsName(frame.className())
                    .map(name -> new SourceLine(name, frame.line()))
                    .stream())
        .findFirst();
  }

  @Override
  public Optional<SourceLine> testLine(CrashReport thrown) {
    return thrown.frames().stream()
        .filter(frame -> project.isTeachers(frame.className()))
        .findFirst()
        .map(frame -> new SourceLine(frame.className(), frame.line()));
  }

  /** The event's message names what the hand-in lacks. Without one, a file has a syntax error. */
  @Override
  public Build.Failed compileFailure(TestEvent event) {
    if (!event.message().isEmpty() || event.thrown().isEmpty()) {
      return Build.Failed.of(event.message());
    }
    CrashReport thrown = event.thrown().get();
    return new Build.Failed(
        thrown.trace(),
        programLine(thrown)
            .map(line -> new Build.CompileError(line, thrown.summary() + " at " + line))
            .stream()
            .toList(),
        List.of());
  }

  @Override
  public void close() {}
}

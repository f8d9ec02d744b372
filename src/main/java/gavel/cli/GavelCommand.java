package gavel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Resources;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The root command, and the list of all the others. */
@Command(
    name = "gavel",
    description = "Grades programs as an online judge does.",
    mixinStandardHelpOptions = true,
    versionProvider = GavelCommand.Version.class,
    synopsisSubcommandLabel = "COMMAND",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:accepted, or nothing found",
      "1:not accepted, or a counterexample or an unsound problem was found",
      "2:wrong usage, or a file that cannot be loaded",
      "3:judge error: gavel, the machine or the problem's own programs failed"
    })
final class GavelCommand {
  private final Console console;

  private GavelCommand(Console console) {
    this.console = console;
  }

  private static Map<String, Class<?>> subcommands() {
    Map<String, Class<?>> commands = new LinkedHashMap<>();
    // For learners.
    commands.put("grade", GradeCommand.class);
    commands.put("list", ListCommand.class);
    commands.put("show", ShowCommand.class);
    commands.put("solve", SolveCommand.class);
    commands.put("run", RunCommand.class);
    commands.put("stress", StressCommand.class);
    commands.put("explain", ExplainCommand.class);
    commands.put("shape", ShapeCommand.class);
    commands.put("listen", ListenCommand.class);
    commands.put("submit", SubmitCommand.class);

    // For problem setters.
    commands.put("new", NewCommand.class);
    commands.put("verify", VerifyCommand.class);
    commands.put("generate", GenerateCommand.class);
    commands.put("mutate", MutateCommand.class);

    commands.put("export", ExportCommand.class);
    // For teachers.
    commands.put("check", CheckCommand.class);
    commands.put("publish", PublishCommand.class);
    commands.put("gradescope", GradescopeCommand.class);
    commands.put("batch", BatchCommand.class);
    commands.put("merge", MergeCommand.class);
    commands.put("serve", ServeCommand.class);
    commands.put("invite", InviteCommand.class);
    commands.put("worker", WorkerCommand.class);

    // For everyone.
    commands.put("doctor", DoctorCommand.class);
    commands.put("cache", CacheCommand.class);
    commands.put("completion", AutoComplete.GenerateCompletion.class);
    return commands;
  }

  /** Whether the arguments name a command that works on problems, unlike --version. */
  static boolean doesWork(String... arguments) {
    return arguments.length > 0
        && subcommands().containsKey(arguments[0])
        && !arguments[0].equals("completion");
  }

  static CommandLine commandLine(Console console, String... arguments) {
    GavelCommand command = new GavelCommand(console);
    Map<String, Class<?>> commands = subcommands();
    // Reading annotations takes longer than most commands do, so only the named command's are read.
    boolean namesOne = doesWork(arguments);
    CommandLine root =
        new CommandLine(
            namesOne
                ? CommandLine.Model.CommandSpec.wrapWithoutInspection(command).name("gavel")
                : command);
    if (namesOne) {
      commands.keySet().retainAll(Set.of(arguments[0]));
    }
    // A lambda that names CommandLine would keep that large class out of the class-data archive.
    for (Map.Entry<String, Class<?>> named : commands.entrySet()) {
      root.addSubcommand(named.getKey(), named.getValue());
    }
    return root.setOut(new PrintWriter(console.out(), true, UTF_8))
        .setErr(new PrintWriter(console.err(), true, UTF_8))
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                console.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(new Failures(console))
        .setExecutionExceptionHandler(new Failures(console));
  }

  Console console() {
    return console;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"gavel " + Resources.version()};
    }
  }
}

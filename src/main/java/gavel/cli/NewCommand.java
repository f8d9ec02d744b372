package gavel.cli;

import gavel.author.Scaffold;
import gavel.core.Json;
import gavel.core.SafeText;
import gavel.engine.Engine;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Start a problem: a small complete one that already verifies.")
final class NewCommand extends Subcommand {
  private static final Path USUAL_PARENT = Path.of("problems");

  @Parameters(paramLabel = "ID", description = "The name of its folder, such as two-sum.")
  private String id = "";

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to make that folder (default: problems).")
  private Path parent = USUAL_PARENT;

  @Override
  int run(Engine engine) {
    List<String> files = Scaffold.create(parent, id).stream().map(Path::toString).toList();
    PrintStream out = console().out();
    if (common.json()) {
      out.println(
          Json.result(
              json -> {
                json.writeFieldName("files");
                json.writeArray(files.toArray(String[]::new), 0, files.size());
              }));
    } else {
      files.forEach(file -> out.println(SafeText.escapeLine("Wrote " + file)));
      String problem = parent.equals(USUAL_PARENT) ? id : parent.resolve(id).toString();
      out.println(
          SafeText.escapeLine("Next: " + ShellLine.of(List.of("gavel", "verify", problem))));
    }
    return ExitCode.OK;
  }
}

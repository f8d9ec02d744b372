package gavel.cli;

import gavel.author.Scaffold;
import gavel.base.BadInputException;
import gavel.base.Json;
import gavel.base.SafeText;
import gavel.base.ShellLine;
import gavel.judge.Grader;
import gavel.source.Language;
import gavel.source.Languages;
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

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description = "program (the default), which is run on inputs; junit; or pytest.")
  private Scaffold.Kind kind = Scaffold.Kind.PROGRAM;

  @Option(
      names = "--language",
      paramLabel = "NAME",
      description = "Of the reference and the examples: java (the default), cpp, c or python.")
  private String language = "";

  @Override
  int run(Grader grader) {
    Languages languages = grader.languages();
    String typed = language.isEmpty() ? kind.usualLanguage() : language;
    Language chosen =
        languages.named(typed).orElseThrow(() -> new BadInputException(languages.unknown(typed)));
    List<String> files =
        Scaffold.create(parent, id, kind, chosen).stream().map(Path::toString).toList();
    PrintStream out = console().out();
    if (common.json()) {
      out.println(
          Json.result(
              json -> {
                Json.writeTexts(json, "files", files);
              }));
    } else {
      files.forEach(file -> out.println(SafeText.escapeLine("Wrote " + file)));
      String problem = parent.equals(USUAL_PARENT) ? id : parent.resolve(id).toString();
      out.println(
          SafeText.escapeLine("Next: " + ShellLine.toPaste(List.of("gavel", "verify", problem))));
    }
    return ExitCode.OK;
  }
}

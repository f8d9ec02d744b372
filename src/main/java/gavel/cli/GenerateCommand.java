package gavel.cli;

import gavel.author.TestFolder;
import gavel.base.BadInputException;
import gavel.base.Json;
import gavel.base.Place;
import gavel.base.SafeText;
import gavel.base.store.Key;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.report.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description = {
      "Write random tests, with the reference's answers.",
      "Unless told otherwise it makes 10, of growing size, and picks a seed."
    })
final class GenerateCommand extends Subcommand {
  private static final int USUAL_COUNT = 10;
  private static final int MOST = 10_000;

  @Mixin private ProblemArgument problem;
  @Mixin private RandomOptions random;

  @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where to write.")
  private Path out;

  @Option(
      names = "--name",
      paramLabel = "PREFIX",
      description = "Name the tests PREFIX-001 and so on (default: random).")
  private String prefix = "random";

  @Option(names = "--force", description = "Replace tests of the same names.")
  private boolean force;

  @Override
  int run(Grader grader) {
    int count = random.count(USUAL_COUNT, MOST);
    List<String> names = names(count);
    TestFolder folder = new TestFolder(out);
    Optional<Path> taken = names.stream().flatMap(n -> folder.inTheWayOf(n).stream()).findFirst();
    if (taken.isPresent() && !force) {
      throw new BadInputException(
          Place.of(taken.get()),
          "exists already; choose another --name, or replace it with --force");
    }
    try (PreparedProblem prepared = problem.prepare(grader, console())) {
      grader.noticeIfUncontained();
      long seed = random.seedOrPick(console());
      List<PreparedTest> tests = prepared.inputTests().randomTests(count, seed);
      for (int i = 0; i < count; i++) {
        folder.write(names.get(i), tests.get(i).input(), tests.get(i).answer());
      }
      long different = tests.stream().map(test -> Key.of(test.input())).distinct().count();
      if (different < count) {
        console()
            .notice(
                "some tests repeat: only "
                    + Words.count(different, "different input")
                    + " came up");
      }
      console().out().println(common.json() ? json(seed, names) : text(seed, count));
    }
    return ExitCode.OK;
  }

  private List<String> names(int count) {
    if (!prefix.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]*")) {
      throw new BadInputException("--name takes letters, digits and dashes, not '" + prefix + "'");
    }
    return IntStream.rangeClosed(1, count)
        .mapToObj(number -> String.format(Locale.ROOT, "%s-%03d", prefix, number))
        .toList();
  }

  private String text(long seed, int count) {
    return SafeText.escapeLine(
        "Wrote " + Words.count(count, "test") + " to " + out + " (seed " + seed + ")");
  }

  private static String json(long seed, List<String> names) {
    return Json.result(
        json -> {
          json.writeNumberField("seed", seed);
          Json.writeTexts(json, "tests", names);
        });
  }
}

package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Decimals;
import gavel.base.Limits;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.problem.Checking;
import gavel.problem.Problem;
import gavel.problem.Tool;
import gavel.source.SourceReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The options with which a learner says where answers come from, and how outputs are compared with
 * them.
 */
final class JudgingOptions {
  private static final Pattern TESTLIB = Pattern.compile("#\\s*include\\s*[<\"].*testlib\\.h");

  @Option(
      names = "--against",
      paramLabel = "FILE",
      description =
          "Take the answers that no test stores from this solution, not from the reference.")
  private @Nullable Path against;

  @Option(
      names = "--checker",
      paramLabel = "FILE",
      description = "Let this program judge the outputs, where several answers are right.")
  private @Nullable Path checker;

  @Option(
      names = "--tolerance",
      paramLabel = "E",
      description = "Accept numbers within this absolute or relative error, as in 1e-6.")
  private @Nullable String tolerance;

  @Option(names = "--ignore-case", description = "Accept YES for yes.")
  private boolean ignoreCase;

  @Mixin BuildOptions build;

  @Mixin LanguageOption language;

  boolean hasAgainst() {
    return against != null;
  }

  Optional<Path> against() {
    return Optional.ofNullable(against);
  }

  Problem load(Grader grader, String typed) {
    return against == null ? grader.problem(typed) : grader.inputsOf(typed);
  }

  PreparedProblem prepare(Grader grader, Problem loaded) {
    Problem problem = checker == null ? compared(loaded) : checkedBy(checker, loaded, grader);
    return against == null
        ? grader.prepare(problem)
        : grader.prepare(problem, against, build.flags());
  }

  private Problem checkedBy(Path program, Problem loaded, Grader grader) {
    if (tolerance != null || ignoreCase) {
      throw new BadInputException(
          "--checker decides alone, so leave out --tolerance and --ignore-case");
    }
    if (loaded.isInteractive()) {
      throw new BadInputException(loaded.id() + " is interactive, so --checker cannot apply");
    }
    boolean usesTestlib =
        SourceReader.readTool(program, grader.languages()).units().stream()
            .anyMatch(file -> TESTLIB.matcher(file.content().text()).find());
    Tool tool =
        new Tool(
            program,
            usesTestlib ? Tool.Convention.TESTLIB : Tool.Convention.ICPC,
            List.of(),
            Limits.TOOL);
    return loaded.checkedBy(checking -> new Checking.Programs(List.of(tool)));
  }

  private Problem compared(Problem loaded) {
    if ((tolerance != null || ignoreCase)
        && loaded.rules().checking() instanceof Checking.Programs) {
      throw new BadInputException(
          loaded.id() + " has a checker of its own, so --tolerance and --ignore-case cannot apply");
    }
    Optional<Checking.Tolerance> allowed =
        Optional.ofNullable(tolerance).map(JudgingOptions::parse);
    return loaded
        .checkedBy(checking -> allowed.map(checking::within).orElse(checking))
        .checkedBy(checking -> ignoreCase ? checking.inAnyCase() : checking);
  }

  private static Checking.Tolerance parse(String typed) {
    return Decimals.parse(typed)
        .filter(number -> number.signum() >= 0)
        .map(number -> new Checking.Tolerance(number, number))
        .orElseThrow(
            () ->
                new BadInputException(
                    "--tolerance needs a number such as 1e-6, not '" + typed + "'"));
  }

  /** For a command line that repeats this one. */
  List<String> arguments() {
    List<String> words = new ArrayList<>();
    against().ifPresent(file -> words.addAll(List.of("--against", file.toString())));
    words.addAll(checker == null ? List.of() : List.of("--checker", checker.toString()));
    Optional.ofNullable(tolerance).ifPresent(typed -> words.add("--tolerance=" + typed));
    words.addAll(ignoreCase ? List.of("--ignore-case") : List.of());
    words.addAll(build.arguments());
    words.addAll(language.arguments());
    return words;
  }
}

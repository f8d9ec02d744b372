package gavel.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Durations;
import gavel.base.Limits;
import gavel.base.SafeText;
import gavel.base.store.Data;
import gavel.judge.kind.PreparedTest;
import gavel.problem.Problem;
import gavel.problem.TestGroup;
import gavel.source.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Problems for a terminal. */
public record ProblemText(Ink ink) {
  private static final int LARGEST_SAMPLE = 64 << 10;

  public String list(List<Problem> problems) {
    Table table = new Table("lllrrr");
    table.row(
        Stream.of("problem", "aliases", "name", "time", "memory", "tests")
            .map(ink::dim)
            .toArray(String[]::new));
    for (Problem problem : problems) {
      Limits limits = problem.limits().usual();
      table.row(
          ink.bold(Words.line(problem.id())),
          Words.line(String.join(", ", problem.aliases())),
          Words.line(problem.name()),
          problem.limits().needsDerivation() ? "derived" : Durations.format(limits.time()),
          limits.memory().toString(),
          Integer.toString(problem.testNames().size()));
    }
    return table.toString();
  }

  /**
   * The statement, the limits and the samples, which are printed bare so that they can be copied.
   */
  public String of(Problem problem, List<PreparedTest> samples, List<Language> languages) {
    String statement = problem.statement().map(Data::text).orElse("# " + problem.name());
    StringBuilder text = new StringBuilder();
    SafeText.escape(statement.strip())
        .lines()
        .forEach(line -> text.append(line.matches("#+ .*") ? ink.bold(line) : line).append('\n'));
    text.append(heading("Limits"));
    limitsOf(problem, languages).forEach(line -> text.append(line).append('\n'));
    text.append(heading("Tests"));
    for (TestGroup listed : problem.groups()) {
      text.append("- ")
          .append(Words.group(listed.group(), !listed.group().extra()))
          .append(": ")
          .append(Words.count(listed.testNames().size(), "test"))
          .append('\n');
    }
    for (PreparedTest sample : samples) {
      text.append(heading("Input of " + Words.line(sample.name())))
          .append(SafeText.escape(head(sample.input())).stripTrailing())
          .append('\n');
      text.append(heading("Answer"))
          .append(SafeText.escape(head(sample.answer())).stripTrailing())
          .append('\n');
    }
    return text.toString();
  }

  /**
   * A line for the usual limits, one for each language that has others, and one on the languages
   * that are allowed.
   */
  public static List<String> limitsOf(Problem problem, List<Language> languages) {
    List<String> lines = new ArrayList<>(List.of(limits(problem, problem.limits().usual())));
    for (Language language : languages) {
      if (!problem.limits().of(language).equals(problem.limits().usual())) {
        lines.add(
            Words.line(language.name()) + ": " + limits(problem, problem.limits().of(language)));
      }
    }
    if (!problem.languages().isEmpty()) {
      lines.add(
          Words.line(
              languages.stream()
                  .filter(language -> problem.languages().contains(language.id()))
                  .map(Language::name)
                  .collect(Collectors.joining(" or ", "Only ", " may be handed in"))));
    }
    return lines;
  }

  public static String head(Data sample) {
    byte[] bytes = sample.head(LARGEST_SAMPLE + 1);
    return new String(bytes, UTF_8) + (bytes.length > LARGEST_SAMPLE ? "..." : "");
  }

  private String heading(String title) {
    return "\n" + ink.bold("## " + title) + "\n\n";
  }

  private static String limits(Problem problem, Limits limits) {
    String time =
        problem.limits().needsDerivation()
            ? "CPU time derived from the accepted solutions"
            : Durations.format(limits.time()) + " of CPU time";
    return time + ", " + limits.memory() + " of memory, " + limits.output() + " of output";
  }
}

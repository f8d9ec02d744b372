package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Json;
import gavel.base.SafeText;
import gavel.base.store.Data;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.judge.tools.Validation;
import gavel.problem.Problem;
import gavel.problem.shape.guess.Guess;
import gavel.problem.shape.guess.Guesser;
import gavel.report.Words;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "shape",
    description = "Print an input shape that all of a problem's tests fit, to keep or correct.")
final class ShapeCommand extends Subcommand {
  @Parameters(
      paramLabel = "PROBLEM",
      description = "An id or alias, or the path of a descriptor, a package or a folder of tests.")
  private String typed = "";

  @Override
  int run(Grader grader) {
    try (PreparedProblem prepared = grader.prepare(grader.inputsOf(typed))) {
      return show(prepared.problem(), prepared.inputTests().plainInputs(true));
    }
  }

  private int show(Problem problem, List<Data> inputs) {
    Guess guess =
        Guesser.fromTests(inputs).stream().findFirst().orElseThrow(() -> noneFound(problem));
    if (inputs.stream().anyMatch(input -> Validation.violation(input, guess.shape()).isPresent())) {
      console()
          .notice("some tests have extra blanks, which a shape rejects when it validates inputs");
    }
    String heading =
        "# Guessed from "
            + Words.count(inputs.size(), "test")
            + ". Check it against the statement, the bounds above all.\n"
            + guess.doubtful().stream()
                .distinct()
                .map(pattern -> "# May be chance: " + SafeText.escapeLine(pattern) + ".\n")
                .collect(Collectors.joining());
    console()
        .out()
        .print(
            common.json()
                ? Json.result(
                        json -> {
                          json.writeStringField("shape", guess.text());
                          Json.writeTexts(json, "mayBeChance", guess.doubtful());
                        })
                    + "\n"
                : heading + guess.text());
    return ExitCode.OK;
  }

  static BadInputException noneFound(Problem problem) {
    return new BadInputException(
        "no shape can be guessed from the tests of "
            + problem.id()
            + "\n"
            + """
        give stress a program that prints an input with --generator, or a file like this with --shape:
          input:
            - line: {n: 1..100}
            - line: {a: {length: n, values: 1..1e9}}
        the same lines can stand in a problem.yaml; docs/shapes.md has all that a shape can say""");
  }
}

package gavel.problem.format.polygon;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Diagnostics;
import gavel.base.Durations;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.problem.Checking;
import gavel.problem.Example;
import gavel.problem.NamedFiles;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.problem.Rules;
import gavel.problem.TestGroup;
import gavel.problem.Tool;
import gavel.problem.format.files.ProblemFolder;
import gavel.problem.format.files.ReadingContext;
import gavel.problem.format.files.TestFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Reads a folder with a problem.xml. */
public final class PolygonPackage {
  private static final String FILE_NAME = "problem.xml";
  private static final Limits OF_TOOLS = Limits.TOOL.withTime(Duration.ofSeconds(60));
  private static final List<String> SECTIONS =
      List.of("legend", "input", "output", "interaction", "scoring", "notes");

  private final PolygonFiles files;
  private final XmlElement problem;
  private final List<String> skippedValidators = new ArrayList<>();

  private PolygonPackage(PolygonFiles files, XmlElement problem) {
    this.files = files;
    this.problem = problem;
  }

  public static boolean isAt(Path folder) {
    return Files.isRegularFile(folder.resolve(FILE_NAME));
  }

  public static Problem read(ProblemFolder folder, ReadingContext context) {
    PolygonFiles files = new PolygonFiles(folder, context.languages());
    Path xml =
        files
            .needed(FILE_NAME, Place.of(folder.typed()))
            .orElseThrow(() -> new BadInputException(folder.diagnostics().errors()));
    return new PolygonPackage(files, XmlElement.read(xml)).read();
  }

  private Problem read() {
    XmlElement judging =
        problem
            .first("judging")
            .orElseThrow(
                () ->
                    new BadInputException(
                        problem.place(), "is no Polygon problem: it has no <judging>"));
    if (!judging.attribute("run-count").matches("1?")) {
      throw new BadInputException(
          judging.place(), "gavel does not support problems that run a solution twice");
    }
    PolygonTestSets sets = new PolygonTestSets(problem, judging, files);
    XmlElement testset = sets.main();
    Rules rules = rules(judging);
    List<PolygonTests.Listed> tests = sets.read(rules);
    PolygonScoring scoring = new PolygonScoring(testset, tests, files.diagnostics());
    List<TestGroup> groups = scoring.groups();
    PolygonSolutions solutions = new PolygonSolutions(problem, files);
    List<Example> examples =
        solutions.examples(
            tests.stream()
                .flatMap(test -> test.entry().names().stream())
                .collect(Collectors.toSet()));
    Optional<Path> reference =
        solutions
            .main()
            .or(
                () ->
                    examples.stream()
                        .filter(example -> example.expected().isAccepted())
                        .map(Example::path)
                        .findFirst());
    if (reference.isEmpty()
        && rules.interactor().isEmpty()
        && !tests.stream().allMatch(PolygonTests.Listed::hasAnswer)) {
      files.error(
          testset,
          "some tests have no answer, and no solution that gavel can run supplies one; download the full package");
    }
    ProblemLimits limits = ProblemLimits.of(limits(testset, tests));
    Problem.Code code = new Problem.Code(Set.of(), solutions.provided(), reference, examples);
    Optional<XmlElement> name =
        problem.all("names/name").stream()
            .min(Comparator.comparing(one -> !one.attribute("language").equals("english")));
    Problem.Info info =
        files
            .folder()
            .finish(
                Origin.Format.POLYGON_PACKAGE,
                name.map(one -> one.attribute("value")),
                name.flatMap(one -> statement(one.attribute("language"))));
    boolean inPercent = judging.attribute("treat-points-from-checker-as-percent").equals("true");
    return new Problem(
        info,
        limits,
        code,
        Problem.InputSpec.unknown(skippedValidators),
        rules,
        groups,
        scoring.whole(groups, inPercent));
  }

  private Rules rules(XmlElement judging) {
    Function<Path, Tool> tool =
        path -> new Tool(path, Tool.Convention.TESTLIB, List.of(), OF_TOOLS);
    Optional<Tool> interactor =
        problem.first("assets/interactor").flatMap(files::runnable).map(tool);
    List<Tool> checkers =
        problem.all("assets/checker").stream()
            .flatMap(checker -> files.runnable(checker).stream())
            .map(tool)
            .toList();
    return new Rules(
        checkers.isEmpty() && interactor.isEmpty()
            ? Checking.tokens()
            : new Checking.Programs(checkers),
        interactor,
        validators().stream().map(tool).toList(),
        new NamedFiles(namedFile(judging, "input-file"), namedFile(judging, "output-file")));
  }

  private List<Path> validators() {
    List<Path> runnable = new ArrayList<>();
    for (String path : List.of("assets/validators/validator", "assets/validator")) {
      for (XmlElement validator : problem.all(path)) {
        files
            .ifRunnable(validator)
            .ifPresentOrElse(
                runnable::add,
                () -> files.source(validator).map(Folders::name).ifPresent(skippedValidators::add));
      }
    }
    return runnable;
  }

  private Optional<String> namedFile(XmlElement judging, String key) {
    String name = judging.attribute(key);
    if (!name.matches("(\\w[\\w.-]*)?")) {
      files.error(judging, "'" + name + "' is not the name of a file");
    }
    return Optional.of(name).filter(any -> !name.matches("|stdin|stdout"));
  }

  private Limits limits(XmlElement testset, List<PolygonTests.Listed> tests) {
    Diagnostics diagnostics = files.diagnostics();
    Duration time =
        testset
            .value("time-limit")
            .as(
                text -> Durations.parse(text + "ms"),
                "a positive number of milliseconds",
                diagnostics)
            .orElse(Duration.ZERO);
    ByteSize memory =
        testset
            .value("memory-limit")
            .as(text -> ByteSize.parse(text + "B"), "a positive number of bytes", diagnostics)
            .orElse(Limits.DEFAULT_STACK);
    // The size of an answer that is yet to be made is not known.
    ByteSize output =
        tests.stream().allMatch(PolygonTests.Listed::hasAnswer)
            ? TestFile.roomForAnswers(
                tests.stream().flatMap(test -> test.stored().stream()).toList())
            : Limits.TOOL.output();
    return new Limits(time, memory, output, memory);
  }

  /** The statement, as LaTeX. */
  private Optional<Data> statement(String language) {
    StringJoiner sections = new StringJoiner("\n");
    for (String section : SECTIONS) {
      String heading =
          section.equals("legend") ? "" : "## " + StringUtils.capitalize(section) + "\n\n";
      files
          .optional("statement-sections/" + language + "/" + section + ".tex")
          .ifPresent(file -> sections.add(heading + Folders.text(file).text().strip() + "\n"));
    }
    String text = sections.toString();
    return text.isEmpty()
        ? files.optional("statements/" + language + "/problem.tex").map(Folders::text)
        : Optional.of(Data.of(text));
  }
}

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
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.ReadingContext;
import gavel.problem.format.files.TestFile;
import gavel.source.Provided;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads a folder with a problem.xml. */
public final class PolygonPackage {
  private static final String FILE_NAME = "problem.xml";
  private static final Limits OF_TOOLS = Limits.TOOL.withTime(Duration.ofSeconds(60));
  private static final List<String> SECTIONS =
      List.of("legend", "input", "output", "interaction", "scoring", "notes");

  private final PolygonFiles files;
  private final XmlElement problem;

  private PolygonPackage(PolygonFiles files, XmlElement problem) {
    this.files = files;
    this.problem = problem;
  }

  public static boolean isAt(Path folder) {
    return Files.isRegularFile(folder.resolve(FILE_NAME));
  }

  /** {@code typed} is the folder itself, or the zip that it was unpacked from. */
  public static Problem read(
      Path folder, String id, Path typed, ReadingContext context, Diagnostics diagnostics) {
    PolygonFiles files =
        new PolygonFiles(
            folder, new Boundary(folder, diagnostics), context.languages(), diagnostics);
    Path xml =
        files
            .needed(FILE_NAME, Place.of(typed))
            .orElseThrow(() -> new BadInputException(diagnostics.errors()));
    return new PolygonPackage(files, XmlElement.read(xml)).read(id, typed, diagnostics);
  }

  private Problem read(String id, Path typed, Diagnostics diagnostics) {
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
    PolygonScoring scoring = new PolygonScoring(testset, tests, diagnostics);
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
                        .filter(example -> example.promise().isAccepted())
                        .map(Example::path)
                        .findFirst());
    if (reference.isEmpty()
        && rules.interactor().isEmpty()
        && !tests.stream().allMatch(test -> test.stored().flatMap(TestFile::answer).isPresent())) {
      diagnostics.error(
          testset.place(),
          "some tests have no answer, and no solution that gavel can run supplies one; download the full package");
    }
    ProblemLimits limits = ProblemLimits.of(limits(testset, tests));
    Map<String, Provided> provided = solutions.provided();
    diagnostics.throwIfErrors();
    Optional<XmlElement> name =
        problem.all("names/name").stream()
            .min(Comparator.comparing(one -> !one.attribute("language").equals("english")));
    return new Problem(
        id,
        name.map(one -> one.attribute("value")).orElse(id),
        List.of(),
        new Origin(Origin.Format.POLYGON_PACKAGE, typed, false, Set.of(Boundary.real(typed))),
        name.flatMap(one -> statement(one.attribute("language"))),
        limits,
        Set.of(),
        provided,
        reference,
        Optional.empty(),
        Optional.empty(),
        rules,
        groups,
        scoring.whole(
            groups, judging.attribute("treat-points-from-checker-as-percent").equals("true")),
        examples,
        diagnostics.warnings().stream()
            .map(warning -> warning.movedFrom(files.root(), typed))
            .toList());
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
        Stream.of("assets/validators/validator", "assets/validator")
            .flatMap(path -> problem.all(path).stream())
            .flatMap(validator -> files.ifRunnable(validator).stream())
            .map(tool)
            .toList(),
        new NamedFiles(namedFile(judging, "input-file"), namedFile(judging, "output-file")));
  }

  private Optional<String> namedFile(XmlElement judging, String key) {
    String name = judging.attribute(key);
    if (!name.matches("(\\w[\\w.-]*)?")) {
      files.diagnostics().error(judging.place(), "'" + name + "' is not the name of a file");
    }
    return Optional.of(name).filter(any -> !name.matches("|stdin|stdout"));
  }

  private Limits limits(XmlElement testset, List<PolygonTests.Listed> tests) {
    Duration time =
        testset
            .value("time-limit")
            .as(
                text -> Durations.parse(text + "ms"),
                "a positive number of milliseconds",
                files.diagnostics())
            .orElse(Duration.ZERO);
    ByteSize memory =
        testset
            .value("memory-limit")
            .as(
                text -> ByteSize.parse(text + "B"),
                "a positive number of bytes",
                files.diagnostics())
            .orElse(Limits.DEFAULT_STACK);
    // The size of an answer that is yet to be made is not known.
    ByteSize output =
        tests.stream().allMatch(test -> test.stored().flatMap(TestFile::answer).isPresent())
            ? TestFile.roomForAnswers(
                tests.stream().flatMap(test -> test.stored().stream()).toList())
            : Limits.TOOL.output();
    return new Limits(time, memory, output, memory);
  }

  /** As LaTeX. */
  private Optional<Data> statement(String language) {
    String text =
        SECTIONS.stream()
            .flatMap(
                section ->
                    files
                        .optional("statement-sections/" + language + "/" + section + ".tex")
                        .map(
                            file ->
                                (section.equals("legend")
                                        ? ""
                                        : "## " + StringUtils.capitalize(section) + "\n\n")
                                    + Folders.text(file).text().strip()
                                    + "\n")
                        .stream())
            .collect(Collectors.joining("\n"));
    return text.isEmpty()
        ? files.optional("statements/" + language + "/problem.tex").map(Folders::text)
        : Optional.of(Data.of(text));
  }
}

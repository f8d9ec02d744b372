package gavel.problem.format.icpc;

import gavel.base.Diagnostics;
import gavel.base.store.Data;
import gavel.problem.Example;
import gavel.problem.Invocation;
import gavel.problem.Origin;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.problem.Rules;
import gavel.problem.TestGroup;
import gavel.problem.format.files.ProblemFolder;
import gavel.problem.format.files.ReadingContext;
import gavel.problem.format.files.TestFile;
import gavel.source.Provided;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a folder in the ICPC problem package format, legacy or 2025-09. */
public final class IcpcPackage {
  private IcpcPackage() {}

  public static boolean hasData(Path folder) {
    return Stream.of(IcpcDataReader.SAMPLE, IcpcDataReader.SECRET)
        .anyMatch(name -> Files.isDirectory(folder.resolve("data").resolve(name)));
  }

  public static Problem read(ProblemFolder files, ReadingContext context) {
    Diagnostics diagnostics = files.diagnostics();
    IcpcMetadata metadata = IcpcMetadata.read(files);
    files
        .needed("static_validator")
        .filter(found -> !IcpcFiles.list(found).isEmpty())
        .ifPresent(found -> files.error(found, IcpcFiles.UNSUPPORTED + "static validators"));
    Map<String, Provided> provided = IcpcIncludes.read(files, context.languages());
    IcpcData.Folder data = new IcpcDataReader(files, metadata.legacy()).read();
    if (data.children().isEmpty()) {
      files.error(files.root(), "has no tests: there is no .in file in data/sample or data/secret");
      diagnostics.throwIfErrors();
    }
    IcpcLimits limits = new IcpcLimits(files, metadata);
    IcpcPrograms programs = new IcpcPrograms(files, metadata, context.scratch());
    IcpcValidators validators =
        new IcpcValidators(files, metadata, programs, context.languages(), limits.ofValidators());
    IcpcScoring scoring = new IcpcScoring(files, metadata, data, validators::grader);
    List<TestGroup> groups =
        scoring.groups(
            test ->
                test.file()
                    .stored(
                        validators.rules(test.settings()),
                        Invocation.PLAIN,
                        test.marking(diagnostics)));
    IcpcExpectations expectations =
        new IcpcExpectations(files, metadata.legacy(), data.testNames(), scoring);
    List<Example> examples = IcpcExamples.read(files, programs, expectations);
    Optional<Path> reference = IcpcExamples.reference(examples, context);
    List<TestFile> tests = data.tests().stream().map(IcpcData.Case::file).toList();
    StrayTests.refuse(files, tests);
    Set<String> languages = metadata.languages(context.languages());
    Optional<TestFile> unanswered =
        tests.stream().filter(test -> test.answer().isEmpty()).findFirst();
    if (reference.isEmpty() && !metadata.interactive() && unanswered.isPresent()) {
      files.error(
          unanswered.get().input(), "has no .ans file, and no accepted submission can supply one");
    }
    Optional<String> statement = IcpcStatement.read(files);
    Optional<String> name = metadata.name().or(() -> statement.flatMap(IcpcStatement::title));
    ProblemLimits limitRules =
        limits.ofSubmissions(
            examples.stream().filter(expectations::isTimed).toList(),
            TestFile.roomForAnswers(tests));
    // The user's own inputs get the rules of the last test, whose group usually has the
    // widest bounds.
    Rules rules = validators.rules(data.tests().get(tests.size() - 1).settings());
    return new Problem(
        files.finish(Origin.Format.ICPC_PACKAGE, name, statement.map(Data::of)),
        limitRules,
        new Problem.Code(languages, provided, reference, examples),
        Problem.InputSpec.unknown(validators.skipped()),
        rules,
        groups,
        scoring.whole());
  }
}

package gavel.cases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.judge.GradeOptions;
import gavel.judge.Graders;
import gavel.judge.PreparedProblem;
import gavel.judge.result.Evidence;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.TestResult;
import gavel.problem.Problem;
import gavel.run.Build;
import gavel.run.machine.Machine;
import gavel.source.Source;
import gavel.source.handin.ProgramFinder;
import gavel.source.handin.Wanted;
import gavel.testing.Bench;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file under src/test/cases, whose README describes the format. */
record Case(Path file) {
  static final Path ROOT = Path.of("src/test/cases");

  static Stream<Case> in(String... folders) {
    return Stream.of(folders)
        .flatMap(folder -> Stream.of(ROOT.resolve(folder).toFile().listFiles()))
        .sorted()
        .map(file -> new Case(file.toPath()));
  }

  List<String> values(String key) {
    return Pattern.compile("^(?://|#) " + key + ": (.*)$", Pattern.MULTILINE)
        .matcher(Data.of(file).text())
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  Optional<String> value(String key) {
    return values(key).stream().findFirst();
  }

  /** Saves it as its author would have, and grades it. */
  GradeResult grade(Machine machine, Path folder) throws IOException {
    Path saved =
        Files.createTempDirectory(folder, "a [b] 'c' ")
            .resolve(value("named").orElse(file.getFileName().toString()));
    Source source =
        ProgramFinder.at(
            Files.write(saved, bytes()), Wanted.anyProgram(machine.toolchains().languages()));
    Tools.require(
        machine.toolchains().isInstalled(source.language()),
        source.language().name() + " is not installed");
    Problem problem =
        Bench.catalog(Path.of(""), machine)
            .find(writeProblem(Files.createTempDirectory(folder, "problem")).toString());
    try (PreparedProblem prepared = Graders.prepare(problem, machine, notice -> {})) {
      GradeResult result =
          Bench.grade(
              prepared,
              source,
              GradeOptions.DEFAULT
                  .withJobs(1)
                  .with(GradeOptions.Flag.FAIL_FAST, value("runner").isEmpty()));
      assertThat(saved.getParent().toFile().list()).as("files beside the submission").hasSize(1);
      return result;
    }
  }

  void assertKeptBy(GradeResult result) {
    String said = said(result);
    assertThat(result.verdict().name()).as(said).isEqualTo(value("expect").orElseThrow());
    List<String> hints =
        result
            .compileFailure()
            .map(Build.Failed::hints)
            .orElseGet(() -> result.decisiveTest().map(TestResult::hints).orElse(List.of()));
    value("hint")
        .ifPresent(
            text ->
                assertThat(String.join("; ", hints))
                    .matches(
                        given -> text.equals("none") ? given.isEmpty() : given.contains(text),
                        text));
    values("says").forEach(text -> assertThat(said).contains(text));
    value("runner")
        .ifPresent(
            runner ->
                assertThat(result.tests())
                    .extracting(test -> ((Outcome.Judged) test.outcome()).runner().label())
                    .containsOnly(runner));
  }

  private static String said(GradeResult result) {
    StringBuilder said = new StringBuilder(result.judgeError().orElse(""));
    result
        .compileFailure()
        .ifPresent(failure -> said.append(failure.messages()).append(failure.hints()));
    Outcome outcome = result.decisiveTest().map(TestResult::outcome).orElse(new Outcome.Skipped());
    if (outcome instanceof Outcome.Judged judged) {
      Evidence evidence = judged.evidence().orElseThrow();
      said.append(evidence.message())
          .append(evidence.hints())
          .append('\n')
          .append(evidence.errors());
      evidence.crash().ifPresent(crash -> said.append(crash.trace()));
    } else if (outcome instanceof Outcome.JudgeError error) {
      said.append(error.reason());
    }
    return said.toString();
  }

  private byte[] bytes() {
    String text = Data.of(file).text();
    String saved = value("saved").orElse("UTF-8");
    return switch (saved) {
      case "CRLF" -> text.replace("\n", "\r\n").getBytes(UTF_8);
      case "BOM" -> ("\uFEFF" + text).getBytes(UTF_8);
      default -> text.getBytes(Charset.forName(saved));
    };
  }

  private Path writeProblem(Path folder) throws IOException {
    // The same test three times shows any state that outlives a run.
    for (int test = 1; test <= (value("input").isPresent() ? 1 : 3); test++) {
      Files.writeString(
          folder.resolve(test + ".in"), "1 2\n".repeat(value("input").isPresent() ? 2 << 20 : 1));
      Files.writeString(folder.resolve(test + ".ans"), value("answer").orElse("3") + "\n");
    }
    // A resident JVM declines a run that is slow, so on a slow machine it needs room. So does
    // gVisor.
    boolean needsRoom =
        value("runner").isPresent()
            || (WithoutLandlockSuite.IS_GVISOR && !values("expect").contains("TLE"));
    String usualTime = needsRoom ? "1min" : "1s";
    String limits = "limits: {time: " + value("time").orElse(usualTime) + ", memory: 64MB}\n";
    return Files.writeString(
        folder.resolve("problem.yaml"), "name: Sum\n" + limits + "tests: [{files: '*.in'}]\n");
  }

  @Override
  public String toString() {
    return ROOT.relativize(file).toString();
  }
}

package gavel.cases;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.machine.Machine;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The table of verdicts, for the languages that have one program for all its rows. The input names
 * the row.
 */
@Tag("slow")
class LanguagesTest extends ProblemFixture {
  private static final Map<String, String> TABLE =
      Map.of(
          "AC",
          "right loose noise unread nearly-all garbage deep",
          "WA",
          "nothing binary",
          "RE",
          "throw exit imitate endless",
          "TLE",
          "spin sleep",
          "OLE",
          "flood",
          "MLE",
          "at-once bit-by-bit");

  private Source source(String id, String text) {
    Language language = machine.toolchains().languages().byId(id).orElseThrow();
    Tools.require(
        machine.toolchains().isInstalled(language), language.name() + " is not installed");
    return Source.of("my sum." + language.extensions().get(0), language, text);
  }

  @ParameterizedTest
  @CsvSource({"pypy,py", "kotlin,kt", "rust,rs", "go,go", "javascript,js"})
  void eachRowGetsItsVerdict(String id, String extension) {
    String text = Data.of(Case.ROOT.resolve("languages/verdicts." + extension)).text();
    Map<String, String> expected = new TreeMap<>();
    TABLE.forEach(
        (verdict, rows) -> Stream.of(rows.split(" ")).forEach(row -> expected.put(row, verdict)));
    // Go's stacks lie in its heap.
    expected.put("endless", id.equals("go") ? "MLE" : "RE");
    String tests =
        expected.keySet().stream()
            .map(
                row ->
                    "== %1$s.in\n%1$s\n%2$s== %1$s.ans\n3\n"
                        .formatted(row, row.equals("unread") ? "1 2\n".repeat(1 << 20) : ""))
            .collect(Collectors.joining());
    PreparedProblem problem =
        prepare(
            "== problem.yaml\nname: T\nlimits: {time: 4s, memory: 128MB}\ntests: [{files: '*.in'}]\n"
                + tests);

    GradeResult result = Bench.grade(problem, source(id, text), GradeOptions.DEFAULT);

    assertThat(result.judgeError().or(() -> result.compileFailure().map(Build.Failed::messages)))
        .isEmpty();
    Map<String, TestResult> results =
        result.tests().stream().collect(Collectors.toMap(TestResult::name, test -> test));

    expected.forEach(
        (row, verdict) ->
            assertThat(results.get(row).verdict().name())
                .as("%s: %s", row, results.get(row).outcome().message())
                .isEqualTo(verdict));
    int line = 1 + StringUtils.countMatches(text.substring(0, text.indexOf("the crash")), '\n');
    assertThat(results.get("throw").outcome().message().orElseThrow())
        .endsWith(" at my sum." + extension + ":" + line);
    assertThat(results.get("endless").outcome().message().orElseThrow())
        .contains(id.equals("go") ? "memory" : "stack overflow");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "pypy | pass\\nprint(1)) | SyntaxError",
        "kotlin | fun main() {\\noops() } | oops",
        "rust | fn main() {\\noops(); } | oops",
        "go | package main\\nfunc main() { oops() } | oops",
        "javascript | let a;\\nlet b = ); | SyntaxError"
      })
  void aCompileErrorNamesItsLine(String id, String text, String cause) {
    Build.Failed failed = (Build.Failed) Bench.build(machine, source(id, text.translateEscapes()));

    assertThat(failed.errors()).as(failed.messages()).isNotEmpty();
    assertThat(failed.errors().get(0).line().line()).isEqualTo(2);
    assertThat(failed.errors().get(0).message()).contains(cause);
  }

  @Test
  void pypyIsChosenByTheUserOrByTheProblem() {
    source("pypy", "");
    String problem = HEADER + "tests: [{input: 1, answer: pypy}]\n";
    Path file = folder("== a.py\nimport sys\nprint(sys.implementation.name)\n").resolve("a.py");

    assertThat(Cli.gavel("grade", folder(problem), file).exitCode()).isEqualTo(1);
    assertThat(
            Cli.gavel(
                    "grade",
                    folder(problem + "languages: [python]\n"),
                    file,
                    "--language",
                    "PyPy",
                    "--format",
                    "json")
                .out())
        .contains("\"verdict\":\"AC\"", "\"language\":\"pypy\"");
    assertThat(Cli.gavel("grade", folder(problem + "languages: [pypy]\n"), file).exitCode())
        .isZero();
    assertThat(Cli.gavel("run", file, "--language", "pypy").out()).isEqualTo("pypy\n");
    assertThat(Cli.gavel("grade", folder(problem), file, "--language", "go").err())
        .contains("a.py is taken as Python");
    assertThat(Cli.gavel("grade", folder(problem), file, "--language", "pipy").err())
        .contains("did you mean 'pypy'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rust | main.rs | mod part; fn main() { println!(\"{}\", part::N); } | part.rs | pub const N: i32 = 3;",
        "go | main.go | package main; import \"fmt\"; func main() { fmt.Println(n) } | part.go | package main; const n = 3",
        "go | SUM.GO | package main; import \"fmt\"; func main() { fmt.Println(3) } | notes.txt | none",
        "javascript | sum.js | require(\"fs\").readFileSync(0); console.log(require(\"./part\")) | part.js | module.exports = 3",
        "python | sum.py | input(); print(3) | doc/script.js | function main() { show() }",
        "python | sum.py | input(); print(3) | doc/page.js | import './menu.js'; console.log(document.title)",
        "javascript | sum.js | console.log(require('./io/read') + 2) | io/read.js | module.exports = +require('fs').readFileSync(0)",
        "javascript | sum.mjs | import n from './read.mjs'; console.log(n + 2) | read.mjs | import fs from 'fs'; export default +fs.readFileSync(0)",
        "rust | sum.rs | mod part; fn main() { println!(\"{}\", part::N); } | part/mod.rs | pub const N: i32 = 3; fn main() {}",
        "go | sum.go | package main; import \"fmt\"; func main() { fmt.Println(3) } | notes/heap.go | package main; func up() {}",
        "go | sum.go | package main; import \"fmt\"; func main() { fmt.Println(3) } | heap.go | package notes; func up() {}",
        "kotlin | Sum.kt | fun main() = println(\"${listOf(readln()).second()}\") | Util.kt | fun <T> List<T>.second() = 3; fun main() = println(0)",
        "kotlin | Sum.kt | fun main() = println(3) | Draft.kt | fun unfinished( {"
      })
  void aFolderHoldsOneProgram(
      String id, String start, String text, String other, String otherText) {
    source(id, "");
    PreparedProblem problem = prepare(HEADER + "tests: [{input: 1, answer: 3}]\n");

    SubmissionResult.Graded graded =
        handIn(problem, "== %s\n%s\n== %s\n%s\n".formatted(start, text, other, otherText));

    assertThat(score(graded)).as(graded.toString()).isEqualTo("100");
    assertThat(graded.doubts()).isEmpty();
  }

  @Test
  void aKotlinFileTakesItsHelpersAndNoOtherSolution() {
    source("kotlin", "");
    Path work =
        folder(
            """
            == Sum.kt
            fun main() { val size = readln().toInt(); println((Point(size) + Point(TWO)).x) }
            == Point.kt
            data class Point(val x: Int)
            == Point (1).kt
            data class Point(val x: Int)
            == Signs.kt
            operator fun Point.plus(other: Point) = Point(x + other.x)
            == Main.kt
            const val TWO = 2
            fun main() = println(TWO)
            == Other.kt
            var size = readln().toInt()
            fun main() = unfinished(
            """);

    Cli.Result result =
        Cli.gavel(
            "grade", folder(HEADER + "tests: [{input: 1, answer: 3}]\n"), work.resolve("Sum.kt"));

    assertThat(result.exitCode()).as(result.toString()).isZero();
  }

  @Test
  void aProblemsOwnFolderStartsInItsOnlyMain() {
    Language kotlin = source("kotlin", "").language();
    Source both =
        Source.of(
            "sum",
            kotlin,
            List.of(
                new SourceFile("Part.kt", Data.of("const val N = 3")),
                new SourceFile("Sum.kt", Data.of("fun main() = println(N)"))));

    assertThat(
            Bench.grade(
                    prepare(HEADER + "tests: [{input: 1, answer: 3}]\n"),
                    both,
                    GradeOptions.DEFAULT)
                .verdict())
        .isEqualTo(Verdict.AC);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kotlin | kt | fun main() = println(three()) | fun three() = 3; fun main() = println(0)",
        "go | go | package main; import \"fmt\"; func main() { fmt.Println(three) } | package main; const three = 3",
        "rust | rs | mod work; fn main() { println!(\"{}\", work::THREE); } | pub const THREE: i32 = 3; fn main() {}",
        "javascript | js | require('fs').readFileSync(0); console.log(require('./work')) | module.exports = 3"
      })
  void aProvidedDriverCallsTheStudentsCode(String id, String extension, String driver, String own) {
    source(id, "");
    PreparedProblem problem =
        prepare(
            HEADER
                + "provided: [driver.%1$s]\ntests: [{input: 1, answer: 3}]\n== driver.%1$s\n%2$s\n"
                    .formatted(extension, driver));

    SubmissionResult.Graded graded = handIn(problem, "== work.%s\n%s\n".formatted(extension, own));

    assertThat(score(graded)).as(graded.toString()).isEqualTo("100");
  }

  @Test
  void theNewestVersionOfAManagerIsFoundOffThePath() throws IOException {
    Path node = Tools.require("node");
    Path home =
        folder(
            "== .nvm/versions/node/v9.1.0/bin/node\n#!/bin/sh\necho /old\n== .nvm/versions/node/v20.1.0/bin/node -> "
                + node
                + "\n");
    home.resolve(".nvm/versions/node/v9.1.0/bin/node").toFile().setExecutable(true);

    try (Machine managed = Bench.open("auto", false, "PATH", "/nowhere", "HOME", home.toString())) {
      assertThat(
              managed
                  .toolchains()
                  .describe(managed.toolchains().languages().byId("javascript").orElseThrow()))
          .endsWith(node.toRealPath().toString());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "go | a_test.go | package main; func main() { println(); panic(1) } | RE | at a_test.go:1",
        "go | _a.go | package main; func main() { oops() } | CE | _a.go:1",
        "go | -a.go | package main; import \"fmt\"; func main() { fmt.Println(3) } | AC | ''",
        "go | SUM.GO | package main; func main() { oops() } | CE | SUM.GO:1",
        "go | a.go | package p1000; func main() {} | CE | main package",
        "javascript | A.MJS | import fs from \"fs\"; console.log(3) | AC | ''",
        "javascript | a.js | throw \"oops\" | RE | (oops) at a.js:1",
        "javascript | a.js | (function f() { f() })() | RE | had a stack overflow at a.js:1",
        "kotlin | A.KT | fun main() { Thread { error(\"x\") }.apply { start(); join() }; println(3) } | RE | at A.KT:1",
        "kotlin | 풀이 1.kt | fun main() = println(3) | AC | ''",
        "kotlin | a.kt | fun solve() = println(3) | CE | has no main",
        "kotlin | a.kt | object A { @JvmStatic fun main(a: Array<String>) {} }; fun main() = println(3) | AC | ''"
      })
  void anUnusualProgramGetsItsVerdict(
      String id, String name, String text, Verdict verdict, String said) {
    PreparedProblem problem = prepare(HEADER + "tests: [{input: 1, answer: 3}]\n");
    GradeResult result =
        Bench.grade(
            problem, Source.of(name, source(id, "").language(), text), GradeOptions.DEFAULT);
    String message =
        result
            .compileFailure()
            .map(Build.Failed::messages)
            .orElseGet(() -> result.tests().get(0).outcome().message().orElse(""));
    assertThat(result.verdict()).as(message).isEqualTo(verdict);
    assertThat(message).contains(said);
  }
}

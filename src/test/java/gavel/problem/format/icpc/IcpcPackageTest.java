package gavel.problem.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.ByteSize;
import gavel.base.Diagnostic;
import gavel.base.Limits;
import gavel.judge.PreparedProblem;
import gavel.problem.Checking;
import gavel.problem.ExpectedResult;
import gavel.problem.Problem;
import gavel.problem.ProblemLimits;
import gavel.problem.Scoring;
import gavel.problem.Verdict;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IcpcPackageTest extends ProblemFixture {
  private static final String LEGACY = "== .timelimit\n1\n== problem.yaml\n";
  private static final String NEW =
      "== problem.yaml\nproblem_format_version: 2025-09\nname: {sv: Summa, en: Sum}\nlimits: {time_limit: 1.5, memory: 128}\n";

  private static String tests(String... names) {
    return Stream.of(names)
        .map(name -> "== data/" + name + ".in\n1 2\n== data/" + name + ".ans\n3\n")
        .collect(Collectors.joining());
  }

  @Test
  void samplesComeFirstSecretsAreHiddenAndTheOrderIsLexicographic() {
    Problem problem =
        load(NEW + tests("secret/2", "secret/10", "secret/1x/deep", "sample/1", "secret/-draft"));

    assertThat(problem.name()).isEqualTo("Sum");
    assertThat(problem.testNames())
        .containsExactly("sample/1", "secret/10", "secret/1x/deep", "secret/2");
    assertThat(problem.groups())
        .extracting(group -> group.group().hidden())
        .containsExactly(false, true);
    assertThat(problem.limits().usual())
        .isEqualTo(
            new Limits(
                Duration.ofMillis(1500),
                ByteSize.megabytes(128),
                ByteSize.megabytes(8),
                ByteSize.megabytes(128)));
    assertThat(
            List.of(
                scoreWithout(problem),
                scoreWithout(problem, "sample/1"),
                scoreWithout(problem, "secret/2")))
        .containsExactly("100", "0", "0");
  }

  @Test
  void domjudgesTimeLimitOutranksTheDotFile() {
    assertThat(
            load(LEGACY
                    + "== domjudge-problem.ini\nname = x\r\ntimelimit='2.5'\r\n"
                    + tests("secret/1"))
                .limits()
                .usual()
                .time())
        .hasMillis(2500);
  }

  @Test
  void unknownKeysAndValidatorScriptsAreWarnings() {
    Problem problem =
        load(
            LEGACY
                + "oj_id: 7\nlimits:\n== input_validators/a.ctd\n== problem.pdf -> /nowhere\n"
                + tests("secret/1"));

    assertThat(problem.warnings())
        .extracting(Diagnostic::message)
        .containsExactly(
            "is not run: gavel does not support Checktestdata scripts",
            "unknown key 'oj_id' is ignored");
  }

  @Test
  void flagsOfTheDefaultValidatorComeFromProblemGroupAndTest() {
    Problem legacy =
        load(
            LEGACY
                + "validator_flags: case_sensitive\n== data/secret/testdata.yaml\noutput_validator_flags: float_absolute_tolerance 0.5\n"
                + tests("sample/1", "secret/a/1"));
    Problem recent =
        load(
            NEW
                + "== data/secret/test_group.yaml\noutput_validator_args: [space_change_sensitive]\n== data/secret/2.yaml\noutput_validator_args: []\n"
                + tests("secret/1", "secret/2"));

    assertThat(stored(legacy))
        .extracting(test -> test.rules().checking())
        .containsExactly(
            Checking.tokens(),
            new Checking.Tokens(
                false,
                false,
                Optional.of(new Checking.Tolerance(new BigDecimal("0.5"), BigDecimal.ZERO))));
    assertThat(stored(recent))
        .extracting(test -> test.rules().checking())
        .containsExactly(
            new Checking.Tokens(true, true, Optional.empty()),
            new Checking.Tokens(true, false, Optional.empty()));
  }

  @Test
  void legacyGroupsAreScoredAsTheDefaultGraderWould() {
    Problem problem =
        load(
            LEGACY
                + """
                type: scoring
                == data/testdata.yaml
                grader_flags: ignore_sample
                == data/secret/testdata.yaml
                on_reject: continue
                grader_flags: accept_if_any_accepted
                == data/secret/a/testdata.yaml
                accept_score: 30
                grader_flags: min
                == data/secret/b/testdata.yaml
                accept_score: 10
                on_reject: break
                grader_flags: sum
                == data/secret/b/z/testdata.yaml
                on_reject: continue
                grader_flags: avg
                """
                + tests(
                    "sample/1",
                    "secret/a/1",
                    "secret/a/2",
                    "secret/b/1",
                    "secret/b/2",
                    "secret/b/z/1",
                    "secret/b/z/2"));

    assertThat(problem.groups())
        .extracting(group -> group.group().name() + " " + group.group().points())
        .containsExactly("sample 0", "secret/a 30", "secret/b 30");
    assertThat(scoreWithout(problem, "sample/1")).isEqualTo("60");
    assertThat(scoreWithout(problem, "secret/a/2")).isEqualTo("30");
    assertThat(scoreWithout(problem, "secret/b/2")).as("not accepted").isEqualTo("30");
    assertThat(scoreWithout(problem, "secret/b/z/1")).isEqualTo("30");
  }

  @Test
  void recentGroupsScoreOnlyAfterTheGroupsThatTheyRequire() {
    Problem problem =
        load(
            NEW
                + """
                type: [scoring]
                == data/secret/a/test_group.yaml
                max_score: 20
                require_pass: sample
                == data/secret/b/test_group.yaml
                max_score: 50
                score_aggregation: sum
                full_feedback: true
                == data/secret/c/test_group.yaml
                max_score: 30
                require_pass: [secret/a]
                """
                + tests(
                    "sample/1",
                    "secret/a/1",
                    "secret/a/2",
                    "secret/b/1",
                    "secret/b/2",
                    "secret/c/1"));

    assertThat(problem.groups())
        .extracting(group -> group.group().hidden())
        .containsExactly(false, true, false, true);
    assertThat(scoreWithout(problem)).isEqualTo("100");
    assertThat(scoreWithout(problem, "secret/b/1")).isEqualTo("75");
    assertThat(scoreWithout(problem, "secret/a/2")).isEqualTo("50");
    assertThat(scoreWithout(problem, "sample/1")).isEqualTo("50");
  }

  @ParameterizedTest
  @CsvSource({
    "true, time_limit_exceeded, WA TLE, false",
    "false, time_limit_exceeded, WA TLE, false",
    "true, wrong_answer, WA RE, true",
    "true, wrong_answer, AC AC, false",
    "true, run_time_error, MLE WA, true",
    "false, run_time_error, WA RE, false",
    "false, brute_force, TLE RE, true",
    "false, rejected, AC AC, false",
    "false, rejected, SKIPPED SKIPPED, false",
    "true, tagged, WA AC, true",
    "true, tagged, TLE AC, false"
  })
  void folderPromisesWhatItsVersionSays(
      boolean legacy, String folder, String verdicts, boolean kept) {
    Problem problem =
        load(
            (legacy ? LEGACY : NEW)
                + tests("secret/1", "secret/2")
                + "== submissions/"
                + folder
                + "/a.py\n# @EXPECTED_RESULTS@: CORRECT, WRONG-ANSWER\n");

    assertThat(keeps(problem, verdicts)).isEqualTo(kept);
  }

  @Test
  void submissionsYamlReplacesAFoldersPromiseAndAddsItsOwn() {
    Problem problem =
        load(
            NEW
                + tests("secret/1-easy", "secret/2-hard", "secret/3-hard")
                + """
                == submissions/time_limit_exceeded/a.py
                == submissions/submissions.yaml
                time_limit_exceeded: {permitted: [AC, WA, TLE]}
                "*/{a,b}.py":
                  secret/*-easy: {permitted: [AC]}
                """);

    assertThat(
            Stream.of("AC WA TLE", "WA AC TLE", "AC WA WA")
                .map(verdicts -> keeps(problem, verdicts)))
        .containsExactly(true, false, false);
  }

  private static boolean keeps(Problem problem, String listed) {
    List<Verdict> verdicts = Stream.of(listed.split(" ")).map(Verdict::valueOf).toList();
    Map<String, Verdict> tests =
        IntStream.range(0, verdicts.size())
            .boxed()
            .collect(Collectors.toMap(problem.testNames()::get, verdicts::get));
    return problem
        .examples()
        .get(0)
        .expected()
        .isMetBy(
            new ExpectedResult.Observed(
                verdicts.get(0),
                tests,
                Optional.empty(),
                new Scoring.Results(
                    test -> tests.getOrDefault(test, Verdict.SKIPPED),
                    Map.of(),
                    Scoring.Graders.NONE)));
  }

  @Test
  void referenceIsAnAcceptedSubmissionThatRunsHere() {
    Problem problem =
        load(
            LEGACY
                + tests("secret/1")
                + "== submissions/accepted/a.hs\n== submissions/accepted/b.py\n#!/usr/bin/env python2\n== submissions/accepted/C.java\n");

    assertThat(problem.reference().orElseThrow()).hasFileName("C.java");
    assertThat(problem.examples())
        .extracting(prepare(problem).examples()::whySkipped)
        .containsExactly(
            Optional.empty(),
            Optional.of("no language is set up for .hs files"),
            Optional.of("it is written in Python 2"));
  }

  @Test
  void missingTimeLimitIsDerivedAndAnnounced() {
    String busy = "import time\nwhile time.process_time() < 0.25: pass\n" + SUM;
    PreparedProblem problem =
        prepare(
            tests("secret/1")
                + "== submissions/accepted/quick.py\n"
                + SUM
                + "== submissions/accepted/slow.py\n"
                + busy);

    assertThat(grade(problem, SUM).limits().time())
        .isGreaterThanOrEqualTo(Duration.ofSeconds(2))
        .isLessThan(Duration.ofSeconds(60));
    assertThat(notices).singleElement().asString().contains("states no time limit; using ");
  }

  @ParameterizedTest
  @CsvSource({"0, 1000", "500, 1000", "501, 1500"})
  void derivedLimitIsRoundedUpToTheResolution(long slowest, long limit) {
    Duration resolution = Duration.ofMillis(slowest == 0 ? 1000 : 500);

    assertThat(
            new ProblemLimits.Derivation(BigDecimal.valueOf(2), resolution, List.of(), true)
                .limitFor(Duration.ofMillis(slowest)))
        .hasMillis(limit);
  }

  @Test
  void timeLimitWithNothingToDeriveItFromIsAJudgeError() {
    assertThat(grade(prepare(tests("secret/1")), SUM).judgeError().orElseThrow())
        .contains("give --time-limit");
  }

  @Test
  void validatorsAreBuiltFromScriptsAndLinkedFilesAndGetTheirFlags() {
    Tools.require("gcc");
    PreparedProblem problem =
        prepare(
            LEGACY
                + """
                validation: custom
                validator_flags: 3
                == output_validators/v/build
                #!/bin/sh
                cc -o run v.c
                == output_validators/v/v.c
                #include <stdio.h>
                #include <stdlib.h>
                #include "codes.h"
                int main(int n, char **a) { int x = 0; scanf("%d", &x); return x % atoi(a[4]) ? WRONG : RIGHT; }
                == output_validators/v/codes.h -> ../../shared/codes.h
                == shared/codes.h
                enum { RIGHT = 42, WRONG };
                == input_validators/bound.py
                import sys
                sys.exit(42 if int(input().split()[1]) <= int(sys.argv[1]) else 43)
                == data/sample/testdata.yaml
                input_validator_flags: 1
                == data/secret/testdata.yaml
                input_validator_flags: {name: bound, flags: 2}
                """
                + tests("sample/1", "secret/1"));

    assertThat(verdicts(grade(problem, "print(9)"))).isEqualTo("AC AC");
    assertThat(verdicts(grade(problem, "print(10)"))).isEqualTo("WA WA");
    assertThat(stored(problem.problem()))
        .extracting(test -> problem.validation().violation(test.input(), test.rules()).isPresent())
        .containsExactly(true, false);
  }
}

package gavel.problem.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.judge.PreparedProblem;
import gavel.problem.Problem;
import gavel.problem.Verdict;
import gavel.testing.ProblemFixture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Corners of the package format. */
class IcpcSpecificationTest extends ProblemFixture {
  private static final String TESTS =
      "== .timelimit\n1\n== data/secret/1.in\n1\n== data/secret/1.ans\n1\n== data/secret/2.in\n2\n== data/secret/2.ans\n2\n";

  @Test
  void aSingleTestCanHaveFullFeedback() {
    assertThat(
            grade(
                    prepare(
                        "== problem.yaml\nproblem_format_version: 2025-09\n"
                            + TESTS
                            + "== data/secret/2.yaml\nfull_feedback: true\n"),
                    "print(0)")
                .tests())
        .extracting(test -> test.evidence().isPresent())
        .containsExactly(false, true);
  }

  @Test
  void aliasesAreExpandedWithinABound() {
    Problem problem =
        load(
            "== problem.yaml\nsource: &s Echo\nkeywords: &k {en: *s}\nname: *k\ncredits: &m {memory: 1}\nlimits: {<<: *m, memory: 77}\n"
                + TESTS);
    String laughs =
        IntStream.range(0, 12)
            .mapToObj(
                i -> "k" + (i + 1) + ": &a" + (i + 1) + " [" + ("*a" + i + ", ").repeat(9) + "]\n")
            .collect(Collectors.joining());
    assertThat(problem.name() + " " + problem.limits().usual().memory()).isEqualTo("Echo 77 MB");
    assertThatThrownBy(() -> load("== problem.yaml\nk0: &a0 [x]\n" + laughs + TESTS))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("aliases expand to more than");
  }

  @Test
  void aLegacyResultThatIsNotAcceptedHasNoScore() {
    String tree =
        "== problem.yaml\ntype: scoring\n" + TESTS + "== data/testdata.yaml\non_reject: continue\n";
    assertThat(scoreWithout(load(tree), "secret/2")).isEqualTo("0");
    assertThat(scoreWithout(load(tree + "grader_flags: accept_if_any_accepted\n"), "secret/2"))
        .isEqualTo("1");
  }

  @Test
  void aBuildScriptMayCopyModesAndTouch() {
    assertThat(
            verdicts(
                grade(
                    prepare(
                        "== problem.yaml\nvalidation: custom\n"
                            + TESTS
                            + "== output_validators/v/build\n#!/bin/sh\nset -e\ncp -p check run\ntouch run stamp\n== output_validators/v/check\n#!/bin/sh\nexit 42\n"),
                    "print(0)")))
        .isEqualTo("AC AC");
  }

  @Test
  void aLoneNumberForTheTimeMultipliersIsTakenAsTheFirst() {
    Problem problem = load("== problem.yaml\nlimits:\n  time_multipliers: 1\n" + TESTS);
    assertThat(problem.limits().derivation().orElseThrow().multiplier()).isEqualTo("1");
    assertThat(problem.warnings())
        .singleElement()
        .asString()
        .contains("problem.yaml:2", "taken as 'ac_to_time_limit'");
  }

  @Test
  void aProgramThatClosesItsOutputAndThenFailsHasFailedFirst() {
    PreparedProblem problem =
        prepare(
            "== problem.yaml\nvalidation: custom interactive\n== .timelimit\n1\n== data/secret/1.in\n== output_validators/v.py\nimport sys\nsys.exit(42 if sys.stdin.readline() else 43)\n");
    assertThat(
            Stream.of("sys.exit(1)", "pass")
                .map(
                    end ->
                        grade(problem, "import os, sys, time\nos.close(1)\ntime.sleep(0.8)\n" + end)
                            .verdict()))
        .containsExactly(Verdict.RE, Verdict.WA);
  }
}

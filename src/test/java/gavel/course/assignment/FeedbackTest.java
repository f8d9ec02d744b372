package gavel.course.assignment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Problem;
import gavel.run.Program;
import gavel.source.BuildInput;
import gavel.source.Provided;
import gavel.testing.Bench;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Follows every reference from what a student may see, and reads all that it finds. */
class FeedbackTest extends ProblemFixture {
  private static final String PROBLEM =
      """
      == problem.yaml
      name: Calc
      limits: {time: 5s, memory: 128MB}
      reference: ref/Calc.java
      provided: Main.java
      tests:
        - {junit: OpenTest.java}
        - {junit: hidden/LaterTest.java}
        - {files: hidden/*.in}
      == ref/Calc.java
      class Calc { static int twice(int n) { return 2 * n; } } // CANARY_REFERENCE
      == Main.java
      class Main { public static void main(String[] a) { System.out.println(Calc.twice(new java.util.Scanner(System.in).next().length())); } }
      == OpenTest.java
      class OpenTest { @org.junit.jupiter.api.Test void one() { org.junit.jupiter.api.Assertions.assertEquals(2, Calc.twice(1), "SHOWN"); } }
      == hidden/LaterTest.java
      class LaterTest { @org.junit.jupiter.api.Test void two() { org.junit.jupiter.api.Assertions.assertEquals(4, Calc.twice(2), "CANARY_METHOD"); } }
      == hidden/1.in
      CANARY_INPUT
      """;

  @Test
  void nothingInItLeadsToAHiddenTestOrTheReference() throws IllegalAccessException {
    SubmissionResult graded =
        handIn(
            prepare(PROBLEM),
            "== Calc.java\nclass Calc { static int twice(int n) { return n; } } // OWN_CODE\n");
    AssignmentResult forStaff = new AssignmentResult("Calc", List.of(graded), Visibility.USUAL);

    assertThat(allTextIn(forStaff))
        .contains("CANARY_METHOD", "CANARY_INPUT")
        .doesNotContain("CANARY_REFERENCE");
    assertThat(allTextIn(new Feedback(forStaff)))
        .contains("SHOWN", "OWN_CODE")
        .doesNotContain("CANARY");
    assertThat(allTextIn(new Feedback(forStaff, true)))
        .contains("CANARY_METHOD", "CANARY_INPUT")
        .doesNotContain("CANARY_REFERENCE");
  }

  @Test
  void norDoTheCluesToAHiddenTest() throws IllegalAccessException {
    GradeResult result =
        Bench.grade(
            prepare(
                HEADER
                    + """
          reference: ref.py
          input: [line: {n: 1..9}]
          tests: [{files: hidden/*.in}]
          == ref.py
          print(1)  # CANARY_REFERENCE
          == hidden/1.in
          CANARY_INPUT
          """),
            python("raise KeyError(input())"),
            GradeOptions.DEFAULT.with(GradeOptions.Flag.REVEAL).forTheStudent(true));
    SubmissionResult graded =
        new SubmissionResult.Graded(result.maxScore(), Optional.empty(), result);

    assertThat(
            allTextIn(new Feedback(new AssignmentResult("Sum", List.of(graded), Visibility.USUAL))))
        .containsPattern("KeyError: '\\d'")
        .doesNotContain("CANARY");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          checker: {program: throws.py}    | input: 1, answer: 1   | false | checker throws.py crashed
          checker: {program: exits.c}      | input: 1, answer: 1   | false | checker exits.c exited with code 3
          checker: {program: scores.py}    | input: 1, answer: 1   | false | wrote no number to score.txt
          checker: {program: quitpi.py, convention: testlib} | input: 1, answer: 1 | false | gave quitpi no number
          interactor: {program: throws.py} | input: 1, answer: 1   | false | interactor throws.py crashed
          generator: throws.py             | count: 1, seed: 1     | false | generator throws.py
          generator: exits.c               | count: 1, seed: 1     | false | generator exits.c
          ""                               | generate: throws.py   | false | called as throws.py
          ""                               | generate: exits.c     | false | called as exits.c
          validator: exits.c               | count: 1, seed: 1     | false | no legal input
          validator: exits.c               | edges: true           | false | no random input suits
          validator: exits.c               | count: 1, seed: 1     | true  | no legal input
          validator: floods.py             | generate: ref.py      | true  | validator floods.py printed more than
          """)
  void norDoesTheFailureOfAProblemsOwnProgram(
      String key, String entry, boolean hidden, String summary) throws IllegalAccessException {
    Tools.require("python3");
    Tools.require("gcc");
    PreparedProblem problem =
        prepare(
            HEADER
                + """
                reference: ref.py
                input: [line: {n: 1..9}]
                %s
                groups: [{name: all, points: 1, hidden: %s, tests: [{%s}]}]
                == ref.py
                print(1)
                == throws.py
                raise ValueError("CANARY")
                == exits.c
                #include <stdio.h>
                int main() { fputs("CANARY", stderr); return 3; }
                == scores.py
                import sys; print("CANARY", file=open(sys.argv[3] + "score.txt", "w"), flush=True); sys.exit(42)
                == quitpi.py
                import sys; print("points points_info=CANARY", file=sys.stderr); sys.exit(7)
                == floods.py
                import os; os.write(2, b"CANARY"); [print("x" * 2**20) for _ in range(2048)]
                """
                    .formatted(key, hidden, entry));
    AssignmentResult forStaff =
        new AssignmentResult(
            "Sum", List.of(handIn(problem, "== a.py\nprint(1)")), Visibility.USUAL);

    assertThat(allTextIn(new Feedback(forStaff))).doesNotContain("CANARY").contains(summary);
    assertThat(allTextIn(forStaff).contains("CANARY")).isEqualTo(!hidden);
  }

  private String allTextIn(Object start) throws IllegalAccessException {
    StringBuilder text = new StringBuilder();
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> open = new ArrayDeque<>(List.of(start));
    for (Object next = open.poll(); next != null; next = open.poll()) {
      if (!seen.add(next)) {
        continue;
      }
      assertThat(next)
          .isNotInstanceOfAny(
              Problem.class, Provided.class, BuildInput.class, PreparedTest.class, Program.class);
      if (next instanceof Data data) {
        text.append(data.text());
      }
      if (next instanceof Collection<?> items) {
        open.addAll(items);
      } else if (next instanceof Map<?, ?> map) {
        open.addAll(map.keySet());
        open.addAll(map.values());
      } else if (next instanceof Optional<?> optional) {
        optional.ifPresent(open::add);
      } else if (next.getClass().getName().startsWith("gavel.")) {
        for (Field field : FieldUtils.getAllFields(next.getClass())) {
          if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
            Optional.ofNullable(field.get(next)).ifPresent(open::add);
          }
        }
      } else {
        text.append(next instanceof byte[] bytes ? new String(bytes, UTF_8) : next);
      }
    }
    return text.toString();
  }
}

package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.GradeResult;
import gavel.problem.Verdict;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A descriptor's {@code flags} and {@code jvm-options}. */
@Tag("slow")
class CompilerFlagsTest extends ProblemFixture {
  private GradeResult graded(String keys, String handin) {
    return handIn(prepare(HEADER + keys + "\ntests: [{input: '', answer: 7}]\n"), handin).result();
  }

  @Test
  void flagsReachTheCompilerAndFlagsThatItRefusesAreNoFaultOfTheStudents() {
    Tools.require("gcc");
    String program =
        "== a.c\n#include <stdio.h>\nint main(void) { int unused; printf(\"%d\", N); return 0; }\n";

    assertThat(graded("flags: {c: -std=c90 -DN=7}", program).verdict()).isEqualTo(Verdict.AC);
    assertThat(graded("flags: {c: [-DN=7, -Wall, -Werror]}", program).verdict())
        .isEqualTo(Verdict.CE);
    assertThat(graded("flags: {c: [-DN=7, -std=c1066]}", program).judgeError().orElseThrow())
        .contains("the problem's flags");
  }

  @Test
  void javaTakesFlagsAndOptions() {
    String program =
        "== A.java\nclass A { public static void main(String[] a) { java.util.List raw; System.out.println(System.getProperty(\"n\")); } }\n";

    assertThat(graded("jvm-options: [-Dn=7]", program).verdict()).isEqualTo(Verdict.AC);
    assertThat(
            graded("flags: {java: [-Xlint:rawtypes, -Werror]}", program)
                .compileFailure()
                .orElseThrow()
                .summary())
        .contains("raw type");
    assertThat(graded("flags: {java: [-nonsense]}", program).verdict()).isEqualTo(Verdict.JE);
  }
}

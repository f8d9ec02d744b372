package gavel.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.problem.Verdict;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A problem's own code is built with every submission, and wins where the two meet. */
class ProvidedTest extends ProblemFixture {
  private static final String ADD = "tests: [{input: 1 2, answer: 3}]\n";
  private static final String DRIVER =
      "== Driver.java\nclass Driver { public static void main(String[] a) { Op op = new Adder(); System.out.println(op.of(1, 2)); } }\n== Op.java\ninterface Op { int of(int a, int b); }\n";
  private static final String ADDER =
      "class Adder implements Op { public int of(int a, int b) { return a + b; } }\n";

  private Verdict verdict(PreparedProblem problem, String handin) {
    return handIn(problem, handin).result().verdict();
  }

  @Test
  void aJavaDriverCallsTheStudentsClassWhateverElseIsHandedIn() {
    PreparedProblem problem = prepare(HEADER + "provided: [Driver.java, Op.java]\n" + ADD + DRIVER);
    String ownDriver =
        "== Driver.java\nclass Driver { public static void main(String[] a) { System.out.println(3); } }\n";

    assertThat(
            verdict(
                problem,
                "== src/Adder.java\n"
                    + ADDER
                    + "interface Op {}\n== src/Scratch.java\nclass Scratch { void main( }\n"))
        .isEqualTo(Verdict.AC);
    assertThat(verdict(problem, ownDriver + "== Adder.java\n" + ADDER.replace("a + b", "a")))
        .isEqualTo(Verdict.WA);
    assertThat(
            handIn(problem, "== Ader.java\n" + ADDER.replace("Adder", "Ader"))
                .result()
                .compileFailure()
                .orElseThrow()
                .hints())
        .singleElement()
        .asString()
        .contains("lacks the class Adder; it has Ader");
    assertThatThrownBy(() -> handIn(problem, ownDriver))
        .hasMessageContaining("which the problem provides itself");
    assertThatThrownBy(
            () ->
                handIn(
                    problem,
                    "== a/Adder.java\n" + ADDER + "== b/Adder.java\n" + ADDER + "// other\n"))
        .hasMessageContaining("2 candidates");
    assertThat(
            handIn(problem, "== Adder.java\n" + ADDER + "== old/Adder.java\nclass Adder {}\n")
                .doubts())
        .containsExactly("graded Adder.java, though old/Adder.java could have been meant");
  }

  @Test
  void mainPicksTheStudentsClassAndAHelpersOwnMainDoesNotTakeOver() {
    String helper =
        "== Three.java\nclass Three { static int value() { return 3; } public static void main(String[] a) {} }\n";
    String app =
        "== App.java\nclass App { public static void main(String[] a) { System.out.println(Three.value()); } }\n";

    assertThat(verdict(prepare(HEADER + "provided: Three.java\n" + ADD + helper), app))
        .isEqualTo(Verdict.AC);
    assertThat(
            verdict(
                prepare(HEADER + "provided: Three.java\nmain: App\n" + ADD + helper),
                app + "== Main.java\nclass Main { public static void main(String[] a) {} }\n"))
        .isEqualTo(Verdict.AC);
  }

  @Tag("slow")
  @Test
  void aJarIsOnTheClassPathAndOutranksTheStudentsCopyOfItsClass() throws Exception {
    Path folder = folder(HEADER + "provided: [lib.jar, words.txt]\n" + ADD + "== words.txt\n1\n");
    Files.copy(
        Path.of(StringUtils.class.getProtectionDomain().getCodeSource().getLocation().toURI()),
        folder.resolve("lib.jar"));

    assertThat(
            verdict(
                prepare(load(folder)),
                """
        == App.java
        import org.apache.commons.lang3.StringUtils;
        class App { public static void main(String[] a) throws Exception {
          System.out.println(StringUtils.length("a") + new java.io.File("words.txt").length() + App.class.getResourceAsStream("/words.txt").read() - '1');
        } }
        == org/apache/commons/lang3/StringUtils.java
        package org.apache.commons.lang3;
        public class StringUtils { public static int length(String text) { return 0; } }
        """))
        .isEqualTo(Verdict.AC);
  }

  @Test
  void aCDriverIsLinkedWithTheStudentsFunctionsAndTheirOwnMainIsSetAside() {
    Tools.require("gcc");
    PreparedProblem problem =
        prepare(
            HEADER
                + "provided: [add.h, driver.c]\n"
                + ADD
                + "== add.h\n#pragma once\nenum { ZERO };\nint add(int a, int b);\n"
                + "== driver.c\n#include <stdio.h>\n#include \"add.h\"\nint main(void) { printf(\"%d\\n\", add(1, 2)); }\n");

    assertThat(
            verdict(
                problem,
                "== src/mine.c\n#include \"../include/add.h\"\nint add(int a, int b) { return a + b + ZERO; }\nint main(void) { return 1; }\n== include/add.h\nenum { ZERO = 5 };\n"))
        .isEqualTo(Verdict.AC);
  }

  @Tag("slow")
  @Test
  void aCppDriverMayIncludeTheStudentsHeaderOrSource() {
    Tools.require("g++");
    for (String name : List.of("add.hpp", "add.cpp")) {
      PreparedProblem problem =
          prepare(
              HEADER
                  + "provided: driver.cpp\n"
                  + ADD
                  + "== driver.cpp\n#include <cstdio>\n#include \""
                  + name
                  + "\"\nint main() { std::printf(\"%d\\n\", add(1, 2)); }\n");

      assertThat(
              verdict(problem, "== work/" + name + "\nint add(int a, int b) { return a + b; }\n"))
          .isEqualTo(Verdict.AC);
    }
  }

  @Test
  void aPythonModuleIsImportedByTheStudentOrImportsTheirs() {
    Tools.require("python3");
    PreparedProblem helped =
        prepare(HEADER + "provided: course\n" + ADD + "== course/__init__.py\nTHREE = 3\n");
    PreparedProblem driven =
        prepare(
            HEADER
                + "provided: run.py\n"
                + ADD
                + "== run.py\nfrom calc.ops import add\nprint(add(1, 2))\n");

    assertThat(
            verdict(
                helped,
                "== hw/a.py\nimport course\nprint(course.THREE)\n== hw/course/__init__.py\nTHREE = 4\n"))
        .isEqualTo(Verdict.AC);
    assertThat(
            verdict(
                driven,
                "== hw/calc/ops.py\ndef add(a, b):\n    return a + b\n== hw/try.py\nprint(4)\n"))
        .isEqualTo(Verdict.AC);
  }

  @Test
  void aPackagesIncludeFolderIsProvidedByLanguage() {
    Tools.require("python3");
    PreparedProblem problem =
        prepare(
"""
== problem.yaml
limits: {time_limit: 2}
== data/secret/1.in
1 2
== data/secret/1.ans
3
== include/python3/__main__.py
import add
print(add.add(1, 2))
== include/default/three.txt
3
""");

    assertThat(verdict(problem, "== add.py\ndef add(a, b):\n    return a + b\n"))
        .isEqualTo(Verdict.AC);
    assertThat(
            verdict(
                problem,
                "== A.java\nclass A { public static void main(String[] a) throws Exception { System.out.write(new java.io.FileInputStream(\"three.txt\").readAllBytes()); } }\n"))
        .isEqualTo(Verdict.AC);
  }

  @Test
  void forbidGoesByWhatTheCodeDoesAndNamesTheLine() {
    PreparedProblem problem =
        prepare(
            HEADER
                + "provided: Box.java\nforbid: [java.util.Stack, java.util.Arrays.sort, java.util.List.sort, java.util.HashMap, StringBuilder, java.util.stream]\n"
                + ADD
                + "== Box.java\nclass Box { static Object held() { return new java.util.Stack<>(); } }\n");

    GradeResult banned =
        handIn(
                problem,
                """
        == Main.java
        import java.util.*;
        import static java.util.Arrays.sort;
        class Main { public static void main(String[] a) throws Exception {
          sort(a);
          java.util.function.Consumer<int[]> later = Arrays::sort;
          new ArrayList<Integer>() {}.sort(null);
          new LinkedHashMap<>();
          Class.forName("java.util.Stack");
          Object made = new java.util.\\u0053tack<>();
          Arrays.stream(a).count();
        } }
        """)
            .result();

    assertThat(banned.compileFailure().orElseThrow().errors())
        .extracting(error -> error.line().line())
        .containsExactly(4, 5, 6, 7, 8, 9, 10);
    assertThat(banned.compileFailure().orElseThrow().messages())
        .contains("Main.java:4: error: java.util.Arrays.sort is forbidden in this problem");
    assertThat(
            verdict(
                problem,
                """
        == Main.java
        import java.util.Arrays; // no java.util.Stack, no Arrays.sort
        class Stack { void sort() {} }
        class Main { public static void main(String[] a) {
          new Stack().sort();
          Arrays.fill(a, "java.util.Stack" + Box.held());
          System.out.println(a.length + 3 + "");
        } }
        """))
        .isEqualTo(Verdict.AC);
  }
}

package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Browser;
import gavel.testing.ClassGrid;
import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class BatchExplainTest {
  private static final String PROBLEM =
      """
      == squares/problem.yaml
      name: Sum of squares
      limits: {time: 5s, memory: 256MB}
      groups:
        - {name: samples, points: 60, tests: [{input: 1, answer: 1}, {input: 3, answer: 14}]}
        - {name: hidden, points: 40, tests: [{input: 100, answer: 338350}]}
      == work/ann.py
      n = int(input())
      s = n * (n + 1) * (2 * n + 1) // 6
      print(s)
      """;

  private static final String LOOPS =
      """
      == work/bob.py
      n = int(input())
      s = 0
      for i in range(n + 1):
        s += i * n
      print(s)
      == work/cy.py
      last = int(input())
      total = 0
      for k in range(last + 1):
      \ttotal += k*last  # <script>
      print(total)
      """;

  /** Only ann's formula mends it. */
  private static final String GUESS = "== work/dee.py\nn = int(input())\ns = n + n\nprint(s)\n";

  @TempDir Path root;

  @BeforeEach
  void writeTheProblem() {
    Tools.require("python3");
    Tree.write(root, PROBLEM);
  }

  private Cli.Result batch(String... options) {
    Cli.Result run =
        Cli.gavel(
            Stream.concat(
                    Stream.of(
                        "batch",
                        root.resolve("squares"),
                        root.resolve("work"),
                        "--out",
                        root.resolve("out")),
                    Stream.of(options))
                .toArray());
    assertThat(run.exitCode()).as(run.err()).isZero();
    return run;
  }

  private String read(String name) throws IOException {
    return Files.readString(root.resolve("out").resolve(name));
  }

  @Test
  void aStudentGetsThePlaceAndOnlyStaffGetAClassmatesCode() throws IOException {
    Tree.write(root, GUESS);
    batch();
    String gradebook = read("gradebook.csv");
    assertThat(read("students/dee.html") + read("index.html"))
        .doesNotContain("Where to look", "Fixes");

    batch("--explain");
    assertThat(read("gradebook.csv")).isEqualTo(gradebook);
    assertThat(read("students/dee.html"))
        .contains("on line 2 of dee.py")
        .doesNotContain("// 6", "338350");
    assertThat(read("students/ann.html")).doesNotContain("Where to look");
    assertThat(read("index.html")).contains("// 6");

    batch("--explain", "--reveal");
    assertThat(read("students/dee.html"))
        .contains("on line 2 of dee.py", "338350")
        .doesNotContain("// 6");

    batch("--student", "ann");
    assertThat(read("index.html")).contains("// 6");
  }

  @Test
  void studentsAreGroupedByTheirFixWhateverTheirNames() {
    Tree.write(root, LOOPS + GUESS);
    batch("--explain");
    try (Browser browser = new Browser()) {
      browser.open(root.resolve("out/index.html"));
      assertThat(browser.texts("#fixes summary"))
          .hasSize(2)
          .first()
          .asString()
          .startsWith("2 students need a change in ")
          .endsWith("\n- s += i * n\n+ s += i * i");
      browser.find("#fixes summary").click();
      assertThat(browser.find("#fixes details").getText())
          .contains("bob", "s += i * i", "cy", "k*k  # <script>");
      browser.evaluate("getSelection().selectAllChildren(document.getElementById('fixes'))");
      assertThat(browser.evaluate("getSelection().toString()")).contains("\n-\ttotal += k*last");
      browser.find("#fixes button").click();
      assertThat(browser.find("#grid").getText()).contains("bob", "cy").doesNotContain("dee");

      browser.open(root.resolve("out/students/bob.html"));
      browser.find(".explanation a").click();
      assertThat(browser.find(".faulty:target").getText()).isEqualTo("  s += i * n");
      browser.emulate(320, "light");
      assertThat(new ClassGrid(browser).cutOff(".fault")).isEmpty();
      assertThat(browser.complaints()).isEmpty();
    }
  }

  @Test
  void aFaultInTheSearchIsToldAndLeavesTheMark() throws IOException {
    // Only a changed program gives the right answer, on which this checker breaks.
    Tree.write(
        root,
        GUESS
            + """
            == work/ann.py
            print(0)
            == squares/problem.yaml
            name: Twice
            limits: {time: 5s, memory: 256MB}
            tests: [{input: 3, answer: 9}]
            checker: {program: check.py}
            == squares/check.py
            import sys
            sys.exit(7 if sys.stdin.read().strip() == "9" else 43)
            """);

    assertThat(batch("--explain").err()).contains("cannot look for the mistake of dee in squares");
    assertThat(read("gradebook.csv")).contains("dee,,,0,100,graded,,WA");
  }
}

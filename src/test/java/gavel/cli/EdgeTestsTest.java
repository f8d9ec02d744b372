package gavel.cli;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code {edges: true}}, and what verify says of bounds. */
@Tag("slow")
class EdgeTestsTest {
  @TempDir Path folder;

  @BeforeEach
  void requirePython() {
    Tools.require("python3");
  }

  private Path problem(String rest) {
    return Tree.write(
        folder.resolve("sort"),
        """
        == sort.py
        input(); print(*sorted(map(int, input().split())))
        == problem.yaml
        name: Sort
        limits: {time: 5s, memory: 256MB}
        reference: sort.py
        input: [line: {n: 1..100}, line: {a: {length: n, values: 0..1e9}}]
        """
            + rest
            + "\n");
  }

  private static String verified(Object... arguments) {
    Cli.Result result = gavel(arguments);
    assertThat(result.exitCode()).as(result.toString()).isZero();
    return result.out().replaceAll(" +", " ");
  }

  @Test
  void edgesCatchWhatRandomTestsLetThroughAndVerifySaysSo() {
    Path wrong =
        Tree.write(
                folder,
                """
                == wrong.py
                n = int(input()); a = list(map(int, input().split()))
                print(*sorted(a[:64]), *sorted(a[64:]))
                """)
            .resolve("wrong.py");
    Path dull = problem("tests: [{count: 4, seed: 1}]");
    assertThat(gavel("grade", dull, wrong).exitCode()).isZero();
    assertThat(verified("verify", dull))
        .contains("warning bounds no test reaches n = 100 (nearest: 39); add {edges: true}");

    Path sharp = problem("tests: [{count: 4, seed: 1}, {edges: true}]");
    assertThat(gavel("grade", sharp, wrong).out()).contains("WA  edges-3");
    assertThat(verified("verify", sharp)).contains("ok bounds the tests reach every bound");
  }

  @Test
  void eachGroupHasItsOwnBounds() {
    Path problem =
        problem(
            """
            groups:
              - {name: samples, points: 0, tests: [{input: "2\\n2 1"}]}
              - {name: small, points: 1, where: {n: 1..3, a: 0..5}, tests: [{edges: true}]}
              - {name: full, points: 1, tests: [{edges: true}]}
              - {name: more, points: 1, needs: [full], tests: [{input: "2\\n2 1"}]}
              - {name: secret, points: 1, where: {n: 2..7, a: 1..2}, tests: [{input: "2\\n2 1"}]}
            """);
    assertThat(verified("verify", problem))
        .contains(
            "ok bounds of small the tests",
            "ok bounds of full the tests",
            "ok bounds of more the tests",
            "warning bounds of secret no test reaches n = 7; add")
        .doesNotContain("bounds of samples");
    assertThat(verified("verify", problem, "--reveal")).contains("n = 7 (nearest: 2)");
    assertThat(verified("grade", problem, problem.resolve("sort.py"), "--test=edges-5"))
        .contains("5 5 5\n");
    assertThat(verified("grade", problem, problem.resolve("sort.py"), "--test=full/edges-2"))
        .contains("1000000000");
  }

  @Test
  void anEdgeCaseThatTheValidatorRefusesIsReplacedAndItsBoundReported() {
    Path problem =
        problem(
            """
            validator: valid.py
            tests: [{edges: true}]
            == valid.py
            n = int(input()); assert n < 100 and '0' not in input().split()
            """);
    assertThat(verified("verify", problem))
        .containsPattern(
            "no test reaches n = 100 .*a\\[i] = 0 .*add your own, unless the validator");
  }

  @Test
  void edgesAreExportedAndPublished() {
    Path problem = problem("tests: [{edges: true, name: rim}]");
    Path copy = folder.resolve("copy");
    Path zip = folder.resolve("sort.zip");
    verified("publish", problem, "--out", copy);
    verified("export", problem, "--out", zip);
    for (Path other : new Path[] {copy, zip}) {
      assertThat(verified("grade", other, problem.resolve("sort.py")))
          .contains("rim-3", "5 of 5 tests passed");
    }
  }

  @Test
  void edgesNeedAShapeAndCanOnlyBeTrue() {
    assertThat(gavel("verify", problem("tests: [{edges: false}]")).err())
        .contains("problem.yaml:5", "'edges' can only be true");
    Tree.write(
        folder,
        "== bare.yaml\nname: B\nlimits: {time: 1s, memory: 64MB}\ntests: [{edges: true}]\n");
    Cli.Result bare = gavel("verify", folder.resolve("bare.yaml"));
    assertThat(bare.exitCode()).isEqualTo(2);
    assertThat(bare.err()).contains("bare.yaml:3", "'edges' needs an 'input' shape");
  }
}

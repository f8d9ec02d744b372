package gavel.source.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.source.Languages;
import gavel.source.Source;
import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenMutationsTest {
  private static List<String> changes(String name, String text) {
    return Mutants.of(Source.of(name, Languages.bundled().forFile(name).orElseThrow(), text))
        .stream()
        .map(mutant -> mutant.line() + " " + mutant.change())
        .toList();
  }

  @Test
  void cppKeepsItsTypesStreamsCommentsAndStrings() {
    assertThat(
            changes(
                "a.cpp",
                """
        #include <vector>
        void f(std::vector<std::pair<int, int>> &v, char *s) { // a < b
          cin >> n; cout << "1 + 2" << '\\n';
          if (a < b) a = min(a, -b);
        }
        """))
        .containsExactlyInAnyOrder(
            "4 if (a < b) → if (a <= b)",
            "4 if (a < b) → if (a >= b)",
            "4 a = min(a, -b → a = max(a, -b",
            "4 = min(a, -b) → = min(a, b)",
            "4 drop a = min(a, -b);");
  }

  @Test
  void pythonHasItsOwnOperatorsAndStaysWellFormed() {
    assertThat(
            changes(
                "a.py",
                """
        from math import *
        t = f(*a)  # 1 + 2
        if t and not u:
            t //= n
        """))
        .containsExactlyInAnyOrder(
            "3 if t and not u → if t or not u",
            "3 if t and not u → if t and u",
            "4 t //= n → t %= n",
            "4 drop t //= n");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"c", "cpp", "python"})
  void weakTestsAreFoundOut(String language, @TempDir Path folder) throws IOException {
    Tools.require("g++");
    Tools.require("python3");
    String reference =
        language.equals("python")
            ? "r.py\n== r.py\nprint(max(0, int(input())))\n"
            : "r."
                + language
                + "\n== r."
                + language
                + "\n#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n > 0 ? n : 0); }\n";
    Tree.write(
        folder,
        "== problem.yaml\nname: M\nlimits: {time: 1s, memory: 64MB}\ninput: [line: {n: -9..9}]\ntests: [input: 5]\nreference: "
            + reference);
    assertThat(Cli.gavel("mutate", folder, "--count=20", "--save").out())
        .contains("missed by the tests");
    assertThat(Cli.gavel("mutate", folder, "--count=20").exitCode()).isZero();
  }
}

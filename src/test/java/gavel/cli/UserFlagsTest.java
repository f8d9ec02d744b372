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

/** {@code --flag}, and ONLINE_JUDGE under {@code run --debug}. */
@Tag("slow")
class UserFlagsTest {
  private static final String PRINTS_N =
      "#include <stdio.h>\nint main(void) { printf(\"%d\", N); }\n";

  @TempDir Path folder;

  @BeforeEach
  void requireGcc() {
    Tools.require("gcc");
  }

  private Path write(String name, String text) {
    return Tree.write(folder, "== " + name + "\n" + text).resolve(name);
  }

  private Path seven() {
    return write(
        "seven/problem.yaml",
        "name: S\nlimits: {time: 5s, memory: 256MB}\ninput: [line: {x: 1..9}]\ntests: [{input: 1, answer: 7}]\n");
  }

  private String include(String name) {
    return "--flag=-I" + Path.of("").toAbsolutePath().relativize(folder.resolve(name));
  }

  @Test
  void eachSetOfFlagsHasItsOwnBuild() {
    Path file = write("a.c", PRINTS_N);
    assertThat(gavel("run", file, "--flag=-DN=1").out()).isEqualTo("1");
    assertThat(gavel("run", file, "--flag=-DN=__STDC_VERSION__", "--flag", "-std=c99").out())
        .isEqualTo("199901");
    assertThat(gavel("run", file).err()).contains("compile error");
    assertThat(gavel("grade", seven(), file, "--flag=-DN=7").exitCode()).isZero();
    assertThat(gavel("grade", seven(), file, "--flag=-DN=8").out())
        .containsPattern("Run this test alone: .*--flag=-DN=8");
  }

  @Test
  void anIncludedFolderIsReadAnewEachTime() {
    Path file = write("src/a.c", "#include <deep/n>\n" + PRINTS_N);
    for (String n : new String[] {"1", "2"}) {
      write("my lib/deep/n", "#define N " + n + "\n");
      assertThat(gavel("run", file, include("my lib"))).isEqualTo(new Cli.Result(0, n, ""));
    }
  }

  @Test
  void theBruteForceOfStressSeesTheSameHeaders() {
    Path file = write("src/a.c", "#include \"n.h\"\n#undef N\n#define N 7\n" + PRINTS_N);
    Path brute = write("src/b.c", "#include \"n.h\"\n" + PRINTS_N);
    Object[] stress = {"stress", seven(), file, "--against", brute, "--count=5", include("lib")};
    Object[] grade = {
      "grade", write("t/1.in", "1\n").getParent(), file, "--against", brute, include("lib")
    };
    write("lib/n.h", "#define N 7\n");
    assertThat(gavel(stress).exitCode()).isZero();
    assertThat(gavel(grade).exitCode()).isZero();
    write("lib/n.h", "#define N 8\n");
    assertThat(gavel(grade).out()).contains("expected '8', but found '7'");
  }

  @Test
  void thePrecompiledHeaderNeverHidesAFlag() {
    Tools.require("g++");
    Path file =
        write(
            "a.cpp",
            "#include <bits/stdc++.h>\nint main() { std::cout << sizeof(std::vector<int>) / sizeof(void*); }\n");
    assertThat(gavel("run", file).out()).isEqualTo("3");
    assertThat(gavel("run", file, "--flag=-DLOCAL").out()).isEqualTo("3");
    assertThat(gavel("run", file, "--flag=-D_GLIBCXX_DEBUG").out()).isEqualTo("7");
    write("own/bits/stdc++.h", "#include <iostream>\n#include <vector>\n#define sizeof(x) 1\n");
    assertThat(gavel("run", file, include("own")).out()).isEqualTo("1");
  }

  @Test
  void aBadFlagIsTheUsersMistakeAndNoVerdict() {
    Path file = write("a.c", "int main(void) {}\n");
    Path java = write("A.java", "class A { public static void main(String[] a) {} }\n");
    refused(gavel("grade", seven(), file, "--flag=-std=c1066"), "with --flag -std=c1066");
    refused(gavel("grade", seven(), java, "--flag=-std=c99"), "with --flag -std=c99");
    refused(gavel("run", file, "--flag=-Inowhere"), "-Inowhere: there is no such folder");
    refused(gavel("run", file, "--flag=LOCAL"), "needs a compiler's option");
    Path warned = write("b.c", "int main(void) { int unused; }\n");
    assertThat(gavel("grade", seven(), warned, "--flag=-Wall", "--flag=-Werror").out())
        .contains("(CE)");
  }

  private static void refused(Cli.Result result, String why) {
    assertThat(result.exitCode()).as(result.toString()).isEqualTo(2);
    assertThat(result.err()).contains(why);
  }

  @Test
  void aLanguageThatIsNotCompiledSaysThatItIgnoresFlags() {
    Tools.require("python3");
    assertThat(gavel("run", write("a.py", "print(7)\n"), "--flag=-DLOCAL"))
        .isEqualTo(
            new Cli.Result(0, "7\n", "gavel: --flag is ignored, as Python is not compiled\n"));
  }

  @Test
  void onlyRunWithDebugLeavesOutOnlineJudge() {
    Path file =
        write("a.c", "#ifdef ONLINE_JUDGE\n#define N 7\n#else\n#define N 0\n#endif\n" + PRINTS_N);
    assertThat(gavel("run", file).out()).isEqualTo("7");
    assertThat(gavel("run", file, "--debug").out()).isEqualTo("0");
    assertThat(gavel("grade", seven(), file, "--debug").exitCode()).isZero();
    assertThat(gavel("run", file, "--debug", "--flag=-DONLINE_JUDGE").out()).isEqualTo("7");
  }

  @Test
  void inJavaTheyAreSystemProperties() {
    Path file =
        write(
            "A.java",
            """
            class A { public static void main(String[] a) {
              System.out.print(System.getProperty("ONLINE_JUDGE") + " " + System.getProperty("N"));
            } }
            """);
    assertThat(gavel("run", file, "--flag=-DN=1").out()).isEqualTo("true 1");
    assertThat(gavel("run", file, "--debug").out()).isEqualTo("null null");
  }
}

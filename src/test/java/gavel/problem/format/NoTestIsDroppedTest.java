package gavel.problem.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.base.store.Zips;
import gavel.problem.Problem;
import gavel.testing.ProblemFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoTestIsDroppedTest extends ProblemFixture {
  private static final String PACKAGE = "data/secret/1.in data/secret/1.ans ";

  /** Each file holds its own name, so no two are alike. */
  private static String files(String names) {
    return Stream.of(names.split(" +"))
        .map(name -> "== " + name.replace("->", " -> ") + "\n" + name + "\n")
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @CsvSource({
    "1.in 1.ans secret/2.in secret/2.ans, 1 secret/2",
    "1.in 1.ans input2.txt output2.txt, 1 2",
    "1.in 1.ans 1.desc 2.cpp 2.out 3.png, 1",
    "test/1.in test/1.out tests/1.in tests/1.out, 1 tests/1",
    "tests/1.in tests/1.ans tests/big/2.in tests/big/2.ans, 1 tests/big/2",
    "a/1.in a/1.ans b/c/d/e/2.in b/c/d/e/2.ans, a/1 b/c/d/e/2",
    "1.in 1.ans 1.out main.out in.txt lib/Makefile.in Input.java Output.java, 1"
  })
  void aPlainFoldersTestsAreAllUsed(String files, String tests) {
    Problem problem = load(files(files));
    assertThat(String.join(" ", problem.testNames())).isEqualTo(tests);
    assertThat(problem.warnings()).isEmpty();
  }

  @Test
  void scratchFilesAreNamedAndNotUsed() {
    Problem problem = load(files("1.in 1.ans input.txt output.txt"));
    assertThat(problem.testNames()).containsExactly("1");
    assertThat(problem.warnings().toString()).contains("'input.txt' is taken for a scratch file");
    assertThat(load(files("small.in small.out big.out")).warnings().toString())
        .contains("'big.out' is taken for a scratch file");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "1.in 1.ans 2.inn 2.ans, 2.ans",
        "1.in 1.ans secret/2.in, secret/2",
        "1.in 1.out 2.out, '2.out' is named like a test",
        "1.in 1.out 2.inp, '2.inp' is named like a test",
        "1.in 1.out 2.stdin 2.stdout, '2.stdin' is named like a test",
        "test/s-1.in test/s-1.out test/s-10.out, 'test/s-10.out' is named like a test",
        "a/1.in a/1.ans a/2.i a/2.o, 'a/2.i' is named like a test",
        "1.in 1.ans other/2.in other/2.ans, 'other' holds further tests",
        "1.in 1.ans 2.in.gz 2.ans.gz, 2.in.gz",
        "1.in 1.ans secret.zip, secret.zip",
        "1.in 1.ans .hidden/2.in .hidden/2.ans, '.hidden' holds tests",
        "1.in 1.ans secret->../nowhere, 'secret' is a link",
        PACKAGE + "data/secret/2.ans, 2.ans: has no .in file",
        PACKAGE + "data/secret/input2.txt data/secret/output2.txt, input2.txt: looks like a test",
        PACKAGE + "data/secret/-2.in, -2.in: looks like a test",
        PACKAGE + "data/2.in data/2.ans, 2.in: looks like a test",
        PACKAGE + "data/extra/2.in data/extra/2.ans, 2.in: looks like a test",
        PACKAGE + "data/Hidden/2.in, 2.in: looks like a test",
        PACKAGE + "secret/2.in secret/2.ans, 2.in: looks like a test",
        PACKAGE + "data/secret/group.2->nowhere, group.2"
      })
  void orTheProblemIsRefusedByName(String files, String message) {
    assertThatThrownBy(() -> load(files(files)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aLinkToAFolderOfTestsElsewhereIsRefused() {
    Path elsewhere = folder(files("2.in 2.ans"));
    assertThatThrownBy(() -> load(files("a/1.in a/1.ans b->" + elsewhere)))
        .hasMessageContaining("'b' is a link");
  }

  @Test
  void soIsAZipThatWouldLoseALink() throws IOException {
    Path zip =
        new Zips()
            .file("1.in", "1")
            .file("1.ans", "1")
            .link("secret", "../secret")
            .writeTo(root.resolve("p.zip"));
    assertThatThrownBy(() -> load(zip)).hasMessageContaining("'secret' is left out");
  }

  @Test
  void aPackageMayKeepCopiesOfItsTestsAndTestsOfItsValidators() {
    String copy = "== data/manual/1.in\ndata/secret/1.in\n== data/manual/1.ans\n";
    assertThat(
            load(files(
                        PACKAGE
                            + "data/invalid_output/1.in data/invalid_output/1.ans data/manual/2.in")
                    + copy)
                .testNames())
        .containsExactly("secret/1");
  }

  private static String testset(String name, int millis, String tests) {
    return "<testset name='%1$s'><time-limit>%2$d</time-limit><memory-limit>99999999</memory-limit><input-path-pattern>%1$s/%%d</input-path-pattern><answer-path-pattern>%1$s/%%d.a</answer-path-pattern>%3$s</testset>"
        .formatted(name, millis, tests);
  }

  /** The second set's first test repeats the main set's. */
  private static String polygon(String main, int millis, String more) {
    return "== problem.xml\n<problem><judging>"
        + testset("more", millis, more)
        + testset("tests", 1000, main)
        + "</judging></problem>\n"
        + "== tests/1\n1\n== tests/1.a\n1\n== more/1\n1\n== more/1.a\n1\n";
  }

  @Test
  void aSecondTestSetOfPolygonsIsJudgedApartFromItsRepeats() {
    Problem problem =
        load(
            polygon("<tests><test sample='true'/></tests>", 1000, "<tests><test/><test/></tests>")
                + files("more/2 more/2.a data/sample/1.in"));
    assertThat(problem.testNames()).containsExactly("sample-01", "more/02");
    assertThat(scoreWithout(problem, "more/02")).isEqualTo("0");
    assertThat(stored(problem).get(1).marking().hidden()).isTrue();
    assertThat(
            load(polygon("<tests><test points='5'/></tests>", 500, "<tests><test/></tests>"))
                .testNames())
        .containsExactly("01");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "<tests><test points='5'/></tests>, 1000, <test/><test/>, how two sets' points add up",
        "<tests><test/></tests>, 500, <test/><test/>, other limits",
        "<tests><test/></tests>, 1000, <test/>, 'more/2' is a test that <tests> does not list",
        "<test-count>2</test-count><tests><test/></tests>, 1000, <test/><test/>, <test-count> is 2"
      })
  void orThePolygonPackageIsRefused(String main, int millis, String more, String message) {
    assertThatThrownBy(
            () ->
                load(
                    polygon(main, millis, "<tests>" + more + "</tests>")
                        + files("more/2 more/2.a")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}

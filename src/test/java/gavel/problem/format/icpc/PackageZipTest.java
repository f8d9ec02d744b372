package gavel.problem.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.store.Zips;
import gavel.problem.Problem;
import gavel.testing.ProblemFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageZipTest extends ProblemFixture {
  private static Zips sum(String top) {
    return new Zips()
        .file(top + "problem.yaml", "name: Sum\n")
        .file(top + ".timelimit", "1")
        .file(top + "data/secret/1.in", "1 2\n")
        .file(top + "data/secret/1.ans", "3\n");
  }

  private Problem load(Zips zip) throws IOException {
    return load(zip.writeTo(root.resolve("sum.zip")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "sum/"})
  void loadsWithOrWithoutAFolderAroundIt(String top) throws IOException {
    Problem problem =
        load(
            sum(top)
                .file("__MACOSX/._sum", "")
                .link(top + "data/sample/1.in", "../secret/1.in")
                .link(top + "data/sample/1.ans", "../secret/1.ans"));

    assertThat(problem.id()).isEqualTo("sum");
    assertThat(stored(problem))
        .extracting(test -> test.name() + " " + test.input().text())
        .containsExactly("sample/1 1 2\n", "secret/1 1 2\n");
  }

  @Test
  void whatLeadsOutsideIsLeftOutIfGradingDoesNotNeedIt() throws IOException {
    Path canary = root.resolve("canary.txt");
    Problem problem = load(sum("").link("problem.pdf", "../doc.pdf").file(canary.toString(), "x"));

    assertThat(problem.warnings())
        .hasSize(2)
        .allMatch(warning -> warning.message().contains("is left out"));
    assertThat(canary).doesNotExist();
  }

  @Test
  void testThatLeadsOutsideOrNowhereIsAnError() throws IOException {
    Path canary = Files.writeString(root.resolve("canary.in"), "secret");

    assertThatThrownBy(() -> load(sum("").link("data/secret/2.in", canary.toString())))
        .hasMessageContaining("'data/secret/2.in' is a link that leads outside");
    assertThatThrownBy(() -> load(sum("").file(root.resolve("2.in").toString(), "")))
        .hasMessageContaining("2.in' leads outside");
    assertThatThrownBy(() -> load(sum("").link("data/secret/2.in", "gone.in")))
        .hasMessageContaining("'data/secret/2.in' is a link that leads nowhere");
  }

  @Test
  void faultIsPlacedInTheZip() {
    assertThatThrownBy(() -> load(sum("sum/").file("sum/data/testdata.yaml", "\ngrading: custom")))
        .hasMessage(
            root.resolve("sum.zip/data/testdata.yaml")
                + ":2: a custom grader needs 'type: scoring' in problem.yaml");
  }

  @Test
  void zipWithNoTestsIsAnError() {
    assertThatThrownBy(() -> load(new Zips().file("problem.yaml", "name: x")))
        .hasMessageContaining("sum.zip: has no tests");
  }
}

package gavel.problem.format.polygon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolygonPackageTest extends ProblemFixture {
  private static final String STANDARD =
      """
      == problem.xml
      <problem>
        <names><name language="russian" value="Эхо"/><name language="english" value="Echo"/></names>
        <judging input-file="" output-file=""><testset name="tests">
          <time-limit>1500</time-limit><memory-limit>134217728</memory-limit>
          <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
          <tests>
            <test method="manual" sample="true" group="0"/>
            <test method="generated" cmd="gen 2" group="1" points="10.0"/>
            <test method="generated" cmd="gen 3" group="1" points="20.0"/>
            <test method="generated" cmd="gen 40" from-file="4" group="2" points="70.0"/>
          </tests>
          <groups>
            <group name="1" points-policy="each-test"/>
            <group name="2" points="70.0" points-policy="complete-group"><dependencies><dependency group="1"/></dependencies></group>
          </groups>
        </testset></judging>
        <files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
        <assets>
          <checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
          <validators><validator><source path="files/val.py" type="python.3"/></validator></validators>
          <solutions>
            <solution tag="main"><source path="solutions/main.py" type="python.3"/></solution>
            <solution tag="wrong-answer"><source path="solutions/two.py" type="python.3"/></solution>
            <solution tag="accepted"><source path="solutions/old.dpr" type="delphi"/></solution>
          </solutions>
        </assets>
      </problem>
      == statement-sections/english/legend.tex
      Print $n$.
      == tests/01
      1
      == files/gen.py
      import sys
      print(sys.argv[1], file=open("4", "w") if sys.argv[1] == "40" else sys.stdout)
      == files/check.py
      import sys
      sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())
      == files/val.py
      import sys
      sys.exit(sys.argv[-2:] == ["--group", "1"] and int(input()) > 9)
      == solutions/main.py
      print(input())
      == solutions/two.py
      print(input().replace("3", "2"))
      == solutions/old.dpr
      """;

  @Test
  void aStandardPackageHasItsTestsMadeAndScored() {
    PreparedProblem problem = prepare(STANDARD);
    GradeResult result = grade(problem, "print(input().replace('3', '2'))");
    assertThat(verdicts(result)).isEqualTo("AC AC WA AC");
    assertThat(result.score()).contains(BigDecimal.TEN);
    assertThat(problem.tests())
        .extracting(test -> test.name() + " " + test.group().hidden())
        .containsExactly("sample-01 false", "02 true", "03 true", "04 true");
    assertThat(problem.problem().name()).isEqualTo("Echo");
    assertThat(problem.limits().time()).hasMillis(1500);
    assertThat(notices).singleElement().asString().contains("problem.xml:24: old.dpr is left out");
  }

  @Test
  void itsValidatorIsToldTheGroupAndItsTagsArePromises() {
    Tools.require("python3");
    assertThat(Cli.gavel("verify", folder(STANDARD)).out())
        .containsPattern("ok +two.py +10/100")
        .contains("is sound");
    assertThat(Cli.gavel("verify", folder(STANDARD.replace("gen 3", "gen 30"))).out())
        .containsPattern("failed +test 03 +illegal input");
  }

  @Test
  void aFullZipNeedsNoGenerator() throws IOException {
    Path folder =
        folder(STANDARD + "== tests/02\n7\n== tests/02.a\n7\n== tests/03\n8\n== tests/04\n9\n");
    Path zip = root.resolve("echo-3$linux.zip");
    try (FileSystem inside = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
      PathUtils.copyDirectory(folder, inside.getPath("/"));
    }
    assertThat(stored(load(zip)))
        .extracting(test -> test.input().text())
        .containsExactly("1\n", "7\n", "8\n", "9\n");
  }

  @Test
  void theAnswerOfAnInteractiveTestIsWhatTheMainSolutionLeadsTo() {
    PreparedProblem problem =
        prepare(
            STANDARD.replace(
                    "<validators>",
                    "<interactor><source path=\"files/talk.py\"/></interactor><validators>")
                + "== files/talk.py\nimport sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\nopen(sys.argv[2], 'w').write(input())\n");
    assertThat(verdicts(grade(problem, "print(input().replace('3', '2'))")))
        .isEqualTo("AC AC WA AC");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      <problem> | <!DOCTYPE p [<!ENTITY x SYSTEM "tests/01">]><problem> | 1: not valid XML
      </names> | </name> | 2: not valid XML
      cmd="gen 2" | cmd="other 2" | 8: 'other' is none of the package's executables
      files/check.py" | ../.." | 19: '../..' leads outside
      <dependency group="1"/> | <dependency group="2"/> | 14: the dependencies of group '2' go round in a circle
      <time-limit>1500 | <time-limit>soon | 4: expected a positive number of milliseconds
      output-file="" | output-file="" run-count="2" | 3: gavel does not support problems that run a solution twice
      """)
  void aFaultNamesItsLine(String part, String replacement, String message) {
    assertThatThrownBy(() -> load(STANDARD.replace(part, replacement)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("problem.xml:" + message);
  }
}

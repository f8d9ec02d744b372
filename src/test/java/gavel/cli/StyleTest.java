package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.base.store.FileTrees;
import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The entry {@code style}, with the real Checkstyle from Maven's repository. */
@Tag("slow")
class StyleTest {
  private static final String HEADER = "name: Three\nlimits: {time: 5s, memory: 256MB}\n";
  private static final String CLEAN =
      """
      /** Prints three. */
      public class Main {
        /** Starts here. */
        public static void main(String[] args) {
          System.out.println(3);
        }
      }
      """;
  private static final String TWO_FINDINGS =
      CLEAN.replace("System.out", "int X =1;\n    System.out");

  @TempDir Path root;

  private void problem(String style, String rest) {
    Tree.write(
        root,
        "== three/problem.yaml\n"
            + HEADER
            + "tests:\n- {"
            + style
            + "}\n- {input: '', answer: 3}\n"
            + rest);
  }

  private Cli.Result grade(String file, String source, Object... options) {
    Tree.write(root, "== work/" + file + "\n" + source);
    return new Cli()
        .with("GITHUB_WORKSPACE", root)
        .with("CI_PROJECT_DIR", root)
        .with("GITHUB_ACTIONS", true)
        .run(
            ArrayUtils.addAll(
                new Object[] {"grade", root.resolve("three"), root.resolve("work")}, options));
  }

  private JsonNode json(String file, String source) {
    return grade(file, source, "--format", "json").json();
  }

  private static String rules(String modules) {
    return """
        <?xml version="1.0"?>
        <!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
          "https://checkstyle.org/dtds/configuration_1_3.dtd">
        <module name="Checker">%s</module>
        """
        .formatted(modules);
  }

  private static List<String> findings(JsonNode result) {
    return result
        .at("/tests/0/findings")
        .valueStream()
        .map(
            one ->
                one.get("file").asText()
                    + ":"
                    + one.get("line")
                    + one.get("message").asText().replaceAll(".* ", " "))
        .toList();
  }

  @Test
  void findingsCostPointsAndAreShownOnTheirLinesButTheVerdictStands() {
    problem("style: google, points: 10, per-finding: 1.5", "");
    Path page = root.resolve("page.html");
    Path quality = root.resolve("quality.json");

    Cli.Result result =
        grade(
            "Main.java",
            TWO_FINDINGS,
            "--report",
            "html=" + page,
            "--report",
            "codequality=" + quality);

    assertThat(result.exitCode()).as(result.toString()).isZero();
    assertThat(result.out())
        .contains("Accepted (AC): 1 of 1 test passed, score 97/100", "tests (100 points)")
        .contains("Main.java:5:9: Local variable name 'X'")
        .contains("::notice file=work/Main.java,line=5,title=three%2C style::")
        .doesNotContain("advice only", "partly right", "extra test");
    assertThat(page)
        .content()
        .containsPattern("int X =1;</div>\\s*<div class=\"remark\">column 9: Local");
    assertThat(quality).content().contains("\"path\":\"work/Main.java\",\"lines\":{\"begin\":5}");
  }

  @Test
  void pointsRunFromAllToNoneAndAnotherLanguageKeepsThem() {
    Tools.require("python3");
    problem("style: google, points: 10, per-finding: 6", "");
    assertThat(json("sum.py", "print(3)").get("score").asInt()).isEqualTo(100);
    FileTrees.delete(root.resolve("work"));
    assertThat(json("Main.java", CLEAN).get("score").asInt()).isEqualTo(100);
    assertThat(json("Main.java", TWO_FINDINGS).get("score").asInt()).isEqualTo(90);
  }

  @Test
  void besidePythonsUnitTestsItIsRefused() {
    Tree.write(
        root,
        "== three/problem.yaml\n"
            + HEADER
            + "tests:\n- {style: google, points: 10}\n- {pytest: test_a.py}\n"
            + "== three/test_a.py\nimport a\ndef test_a(): assert a.A\n");

    assertThat(grade("a.py", "A = 1").err()).contains("problem.yaml:4", "reads only Java");
  }

  @Test
  void aStudentCannotTurnABuiltInStyleOff() {
    problem("style: google, points: 10", "== work/checkstyle-suppressions.xml\n<broken\n");
    String source =
        "// CHECKSTYLE.OFF: LocalVariableName\n\n"
            + TWO_FINDINGS
                .replace(
                    "public class",
                    "@SuppressWarnings({\"checkstyle:all\", \"all\"})\npublic class")
                .replace("=1;", "=1; // CHECKSTYLE.SUPPRESS: WhitespaceAround for +1 lines");

    assertThat(findings(json("my-module-info.JAVA", source)))
        .contains(
            "my-module-info.JAVA:8 [LocalVariableName]",
            "my-module-info.JAVA:8 [WhitespaceAround]");
  }

  @Test
  void aTeachersFileBringsTheFilesThatItNames() {
    problem(
        "style: config/rules.xml, points: 10",
        "== three/config/rules.xml\n"
            + rules(
                """
                <module name="Header"><property name="headerFile" value="config/header.txt"/></module>
                <module name="SuppressionFilter"><property name="file" value="${config_loc}/off.xml"/></module>
                <module name="TreeWalker"><module name="LocalVariableName"/><module name="MagicNumber"/></module>
                """)
            + """
            == three/config/header.txt
            // CS 101
            == three/config/off.xml
            <!DOCTYPE suppressions PUBLIC "-//Checkstyle//DTD SuppressionFilter Configuration 1.2//EN"
              "https://checkstyle.org/dtds/suppressions_1_2.dtd">
            <suppressions><suppress checks="MagicNumber" files="."/></suppressions>
            """);

    assertThat(findings(json("Main.java", TWO_FINDINGS)))
        .containsExactly("Main.java:1 [Header]", "Main.java:5 [LocalVariableName]");

    Cli.gavel("publish", root.resolve("three"), "--out", root.resolve("copy"));
    assertThat(Cli.gavel("grade", root.resolve("copy"), root.resolve("work")).out())
        .contains("score 98/100");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          style: rules.xml, points: 1 | NoSuchRule
          style: googel, points: 1    | expected google, sun, or a Checkstyle file
          style: absent.xml           | 'absent.xml' matches no file
          style: sun                  | 'style' needs 'points'
          """)
  void aFaultOfTheEntryIsRefusedWithItsLine(String entry, String message) {
    problem(entry, "== three/rules.xml\n" + rules("<module name=\"NoSuchRule\"/>"));

    Cli.Result result = grade("Main.java", CLEAN);

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("problem.yaml:4: ", message);
  }

  @Test
  void aCheckstyleThatCannotBeFetchedIsRefusedWithItsLine() {
    problem(
        "style: sun, points: 1",
        "== home/.m2/settings.xml\n<settings><offline>true</offline></settings>");

    Cli.Result result =
        new Cli()
            .with("HOME", root.resolve("home"))
            .with("GAVEL_CACHE", root.resolve("cache"))
            .run("show", root.resolve("three"));

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).containsOnlyOnce("problem.yaml:4: ").contains("checkstyle");
  }

  @Test
  void aSourceThatOnlyCheckstyleCannotParseHasNoScore() {
    problem("style: sun, points: 10", "");

    JsonNode result = json("Main.java", CLEAN.replace("public class", "public \\u0063lass"));

    assertThat(result.get("verdict").asText()).isEqualTo("JE");
    assertThat(result.at("/tests/0/message").asText())
        .contains("cannot parse Main.java, though it compiles");
  }

  @Test
  void onlyTheStudentsOwnCodeIsCheckedAndAllOfIt() {
    Tree.write(
        root,
        "== three/problem.yaml\n"
            + HEADER
            + """
            provided: Item.java
            tests: [{style: rules.xml, points: 10}, {junit: BoxTest.java}]
            == three/Item.java
            class Item { int Provided; }
            == three/BoxTest.java
            class BoxTest { int Tested; @org.junit.jupiter.api.Test void opens() { new Box(); } }
            == work/Unused.java
            class Unused { int Idle; }
            == work/Broken.java
            class Broken { int
            == work/MyTest.java
            class MyTest { int Own; @org.junit.jupiter.api.Test void works() {} }
            == three/rules.xml
            """
            + rules(
                """
                <module name="JavadocPackage"/>
                <module name="RegexpSingleline"><property name="format" value=" $"/></module>
                <module name="TreeWalker"><module name="MemberName"/><module name="UnusedImports"/></module>
                """));
    String box =
        """
        import java.util.List;

        class Item {
          List<String> Copied;
        }

        class Box {
          int Mine;
        }
        """;
    Path page = root.resolve("page.html");

    JsonNode result = grade("Box.java", box, "--format", "json", "--report", "html=" + page).json();

    assertThat(findings(result))
        .containsExactly("Box.java:8 [MemberName]", "Unused.java:1 [MemberName]");
    assertThat(result.get("doubts").toString()).contains("Broken.java");
    assertThat(page).content().containsPattern("int Idle; }</div>\\s*<div class=\"remark\">");
  }

  @Test
  void aClassGetsTheSameMarksFromStoredResults() {
    problem(
        "style: google, points: 10",
        "== class/kim/Main.java\n" + CLEAN + "== class/lee/Main.java\n" + TWO_FINDINGS);
    for (String out : List.of("first", "second")) {
      Cli.gavel("batch", root.resolve("three"), root.resolve("class"), "--out", root.resolve(out));

      assertThat(root.resolve(out + "/students/kim.html")).content().contains("100/100");
      assertThat(root.resolve(out + "/students/lee.html"))
          .content()
          .contains("98/100", "class=\"remark\"");
    }
  }
}

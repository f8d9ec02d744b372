package gavel.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Feedback;
import gavel.judge.result.SubmissionResult;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class ReportsTest {
  private static final Path CHECKOUT = Path.of("/checkout");

  @Test
  void everyReportShowsTheSameScore() throws Exception {
    AssignmentResult result = Results.mixed();
    assertThat(xml(result, "//property[@name='totalScore']/@value")).isEqualTo("37.5");
    assertThat(gradescope(result).get("score").asText()).isEqualTo("37.5");
    assertThat(gradescope(result).get("tests").findValuesAsText("score"))
        .containsExactly("37.5", "0");
    assertThat(Results.render(ReportKind.MARKDOWN, result)).startsWith("## `Homework`: 37.5/60\n");
    assertThat(Results.render(ReportKind.HTML, result)).contains("id=\"score\">37.5/60<");
    assertThat(text(result)).endsWith("Score: 37.5/60\n");
  }

  @Test
  void junitCountsFailuresAndSkipsAdvice() throws Exception {
    assertThat(
            xml(
                Results.mixed(),
                "concat(/*/@tests, ' ', /*/@failures, ' ', /*/@errors, ' ', /*/@skipped)"))
        .isEqualTo("5 3 0 1");
    assertThat(xml(Results.mixed(), "//testcase[@classname='sum.open'][@name='two']/@time"))
        .isEqualTo("1.234");
    assertThat(xml(Results.mixed(), "//testcase[@name='two']/failure"))
        .contains("1 right 7", "1 wrong 7");
    assertThat(xml(Results.mixed(), "//testsuite[@name='sort']/testcase/failure/@message"))
        .startsWith("missing");
  }

  @Test
  void judgeErrorIsNeitherAFailureNorAZero() throws Exception {
    AssignmentResult result = Results.withJudgeError();
    assertThat(
            xml(
                result,
                "concat(count(//error), count(//failure), count(//property[@name='score']))"))
        .isEqualTo("100");
    assertThat(gradescope(result).findValues("score")).isEmpty();
    SubmissionResult sound = Results.task("other", "B.java", List.of(Results.passed("a")));
    assertThat(gradescope(Results.assignment(sound, result.tasks().get(0))).findValues("score"))
        .isEmpty();
    assertThat(gradescope(result).findValuesAsText("status")).containsExactly("passed");
    assertThat(Annotations.of(new Feedback(result), CHECKOUT))
        .singleElement()
        .asString()
        .startsWith("::warning title=");
    assertThat(everyFormat(result))
        .allSatisfy(
            report ->
                assertThat(report)
                    .contains("judge error", Words.NOT_YOUR_FAULT)
                    .doesNotContain("0/50"));
  }

  @Test
  void hiddenTestsReachNoReportEvenFromARevealedResult() {
    AssignmentResult revealed =
        Results.assignment(
            Results.task(
                "sum",
                "Main.java",
                List.of(
                    Results.wrong("one", Results.HIDDEN, "canary"),
                    Results.wrong("two", Results.OPEN, "public"))),
            Results.task(
                "max", "Main.java", List.of(Results.broken("one", Results.HIDDEN, "canary"))));
    assertThat(text(revealed)).contains("canary");
    assertThat(everyFormat(revealed))
        .allSatisfy(
            report -> assertThat(report).contains(Words.HIDDEN, "public").doesNotContain("canary"));
  }

  @Test
  void hostileTextStaysTextInXmlAndJson() throws Exception {
    assertThat(xml(Results.hostile(), "//testcase[@name='two']/failure"))
        .contains("<script>", "]]>&amp;", "\\x1b[31m\\x00");
    assertThat(gradescope(Results.hostile()).get("output_format").asText()).isEqualTo("text");
    assertThat(gradescope(Results.hostile()).at("/tests/0/output").asText())
        .contains("<script>")
        .doesNotContain("\033");
  }

  @Test
  void hostileTextMakesNoMarkupInMarkdown() {
    List<Extension> tables = List.of(TablesExtension.create());
    String html =
        HtmlRenderer.builder()
            .extensions(tables)
            .build()
            .render(
                Parser.builder()
                    .extensions(tables)
                    .build()
                    .parse(Results.render(ReportKind.MARKDOWN, Results.hostile())));
    assertThat(Pattern.compile("<(\\w+)").matcher(html).results().map(tag -> tag.group(1)))
        .containsOnly(
            "h2", "h3", "p", "pre", "code", "table", "thead", "tbody", "tr", "th", "td", "details",
            "summary");
    assertThat(html.replaceAll("(?s)<code.*?</code>", ""))
        .doesNotContain("forged", "example.com", "heading", ".java");
    assertThat(html).contains("<td align=\"right\">37.5/50</td>");
  }

  @Test
  void hostileTextMakesNoWorkflowCommand() {
    assertThat(text(Results.hostile()))
        .contains("forged")
        .doesNotContain("##[", "\033", "\r")
        .doesNotContainPattern("(?m)^\\s*::");
    List<String> commands = Annotations.of(new Feedback(Results.hostile()), CHECKOUT);
    assertThat(commands)
        .hasSize(5)
        .allMatch(
            command -> command.matches("::\\w+ (file=[^:,]+,)?(line=1,)?title=[^:,]+::\\P{Cc}+"));
    assertThat(commands.get(0))
        .startsWith("::error file=src/%3A%3Aerror%3A%3Aa%2Cb`|<b>&##\\x5bx]%250A\\n*.java,line=1,");
  }

  @Test
  void annotationsPointAtTheStudentsOwnLine() {
    assertThat(Annotations.of(new Feedback(Results.mixed()), CHECKOUT))
        .map(command -> command.substring(0, command.indexOf("::", 2)))
        .containsExactly(
            "::error file=src/Main.java,title=sum%2C test two%3A wrong answer",
            "::error title=sort%2C missing",
            "::error file=src/Main.java,line=2,title=sum%2C test three%3A runtime error",
            "::notice file=src/Main.java,title=sum%2C test four%3A wrong answer");
  }

  @Test
  void manyCompileErrorsDoNotCrowdOutAnotherProblem() {
    AssignmentResult result =
        Results.assignment(
            Results.uncompiled("sum", "Main.java", "bad", 30), Results.missing("sort", "none"));
    assertThat(Annotations.of(new Feedback(result), CHECKOUT))
        .hasSize(10)
        .anyMatch(command -> command.contains("title=sort"));
  }

  @Tag("slow")
  @Test
  void reportsStayWithinTheirReadersLimits() {
    AssignmentResult result = Results.enormous();
    String markdown = Results.render(ReportKind.MARKDOWN, result);
    assertThat(markdown.getBytes(UTF_8).length).isLessThanOrEqualTo(1 << 20);
    assertThat(markdown).contains("`problem-19`").endsWith("see the log.\n\n");
    assertThat(Results.render(ReportKind.JUNIT, result).getBytes(UTF_8).length)
        .isLessThan(30_000_000);
    assertThat(Annotations.of(new Feedback(result), CHECKOUT))
        .hasSize(10)
        .allMatch(
            command ->
                command.substring(command.indexOf("::", 2) + 2).replace("%0A", "\n").length()
                    <= 4096);
  }

  /**
   * Classroom 50's file is left out, as it holds only points, and GitLab's, which holds only lines.
   */
  private static List<String> everyFormat(AssignmentResult result) {
    return Stream.concat(
            Stream.of(ReportKind.values())
                .filter(kind -> kind != ReportKind.CLASSROOM50 && kind != ReportKind.CODEQUALITY)
                .map(kind -> Results.render(kind, result)),
            Stream.of(String.join("\n", Annotations.of(new Feedback(result), CHECKOUT))))
        .toList();
  }

  private static String text(AssignmentResult result) {
    return new TextReport(Ink.PLAIN).of(result, Optional.empty());
  }

  private static JsonNode gradescope(AssignmentResult result) throws IOException {
    return new ObjectMapper().readTree(Results.render(ReportKind.GRADESCOPE, result));
  }

  private static String xml(AssignmentResult result, String query) throws XPathExpressionException {
    byte[] file = Results.render(ReportKind.JUNIT, result).getBytes(UTF_8);
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(query, new InputSource(new ByteArrayInputStream(file)));
  }
}

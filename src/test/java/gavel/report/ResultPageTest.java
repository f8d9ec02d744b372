package gavel.report;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.course.assignment.AssignmentResult;
import gavel.problem.Verdict;
import gavel.testing.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ResultPageTest {
  @TempDir Path folder;

  private Path page(AssignmentResult result) throws IOException {
    return Files.writeString(
        folder.resolve("report.html"), Results.render(ReportKind.HTML, result));
  }

  @Test
  void showsDifferencesFiguresAndTheFaultyLine() throws IOException {
    try (Browser browser = new Browser()) {
      browser.open(page(Results.mixed()));
      assertThat(browser.find("#score").getText()).isEqualTo("37.5/60");
      assertThat(browser.texts(".finding mark")).startsWith("right", "wrong");
      assertThat(browser.texts(".source .faulty")).containsExactly("  // second line");
      assertThat(browser.find("table.tests").getText())
          .contains("of 2 s", "500 ms", "of 256 MB", "32.0 MB");
      assertThat(browser.find("meter").getDomProperty("value")).isEqualTo("25");
      assertThat(browser.find("details .finding").isDisplayed()).isFalse();
      browser.find("summary").click();
      assertThat(browser.find("details .finding").getText())
          .contains("runtime error", "trace oops");
      assertThat(browser.complaints()).isEmpty();
    }
  }

  @Test
  void theTablesFitAPhone() throws IOException {
    AssignmentResult result =
        Results.assignment(
            Results.task(
                "the_longest_increasing_subsequence",
                "Main.java",
                List.of(
                    Results.test(
                        "ArrayStackTest.growsWhenManyItemsArePushed",
                        Results.OPEN,
                        Verdict.MLE,
                        Optional.empty()),
                    Results.passed("one"))),
            Results.missing("sort", "there is no source file"));
    try (Browser browser = new Browser()) {
      browser.open(page(result));
      browser.emulate(390, "light");

      assertThat(browser.findAll("html, .scroll"))
          .hasSize(3)
          .allSatisfy(
              box ->
                  assertThat(box.getDomProperty("scrollWidth"))
                      .isEqualTo(box.getDomProperty("clientWidth")));
    }
  }

  @Test
  void hostileTextStaysTextAndNothingIsLoaded() throws IOException {
    try (Browser browser = new Browser()) {
      browser.open(page(Results.hostile()));
      assertThat(browser.driver().getTitle()).isEqualTo("Homework");
      assertThat(browser.findAll("script, img, b, link, [src], a:not([href^='#'])")).isEmpty();
      assertThat(browser.find(".source").getText())
          .contains("<script>document.title='owned'</script>");
      assertThat(browser.find(".badge.judge-error").getCssValue("color"))
          .isNotEqualTo(browser.find(".badge.failed").getCssValue("color"));
      assertThat(browser.complaints()).isEmpty();
    }
  }
}

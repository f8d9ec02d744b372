package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Browser;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

@Tag("slow")
class ClassReportTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)> #?%";

  @Test
  void threeHundredStudentsCanBeReadSortedAndFiltered(@TempDir Path temp) throws IOException {
    Classroom room = new Classroom(temp);
    // Equal files share their stored results, so this is four programs' worth of grading.
    for (int i = 1; i < 300; i++) {
      String wrong = i % 4 == 0 ? Classroom.SQUARES : "print(int(input()) ** 2, end='')";
      String source = i <= 200 ? Classroom.RIGHT : i <= 290 ? wrong : "print('</script><b>')";
      room.handIn("student-" + i + "/main.py", source);
    }
    assertThat(room.handIn(MARKUP + ".pdf", "").batch().exitCode()).isZero();

    try (Browser browser = new Browser().open(room.out.resolve("index.html"))) {
      assertThat(browser.find("#headcount").getText())
          .isEqualTo("300 students, 299 graded, 1 missing");
      assertThat(browser.texts("#scores dd")).containsExactly("299", "75.9", "100", "200");
      assertThat(browser.texts(".bar b"))
          .containsExactly("9", "", "", "90", "", "", "", "", "", "", "200");
      assertThat(browser.texts("#hard-tests td.number"))
          .containsExactly("99 of 299", "99 of 299", "9 of 299");
      assertThat(browser.texts("#mistakes summary.mistake"))
          .containsExactly(
              "90 students printed 9 on three, and failed 1 more alike",
              "9 students printed </script><b> on two, and failed 2 more alike");
      assertThat(browser.findAll("img")).isEmpty();
      assertThat(visibleRows(browser)).isEqualTo(300);

      click(browser, "#grid th.number");
      assertThat(firstStudent(browser)).isEqualTo(MARKUP);
      click(browser, "#grid th.number");
      assertThat(firstStudent(browser)).isEqualTo("student-1");
      click(browser, "#test-0-0");
      assertThat(firstStudent(browser)).isEqualTo("student-291");

      click(browser, "[data-show=mistake-0]");
      assertThat(visibleRows(browser)).isEqualTo(90);
      click(browser, "[data-show=test-0-1]");
      assertThat(visibleRows(browser)).isEqualTo(99);
      browser.find("#search").sendKeys("STUDENT-29");
      assertThat(visibleRows(browser)).isEqualTo(10);
      browser.find("#search").sendKeys(Keys.BACK_SPACE);
      assertThat(browser.find("#shown").getText()).isEqualTo("99 of 300");
      click(browser, "[data-show=band-10]");
      assertThat(visibleRows(browser)).isEqualTo(200);
      click(browser, "option[value=missing]");
      assertThat(visibleRows(browser)).isEqualTo(1);
      assertThat(browser.complaints()).isEmpty();

      browser.find("#grid").findElement(By.linkText(MARKUP)).click();
      assertThat(browser.find("h1").getText()).endsWith(MARKUP);
    }
  }

  @Test
  void theSampleClassShowsEveryPartOfTheReport(@TempDir Path temp) {
    Cli.Result run =
        Cli.gavel(
            "batch",
            "paper-pieces",
            "examples/class/submissions",
            "--roster",
            "examples/class/roster.csv",
            "--out",
            temp);
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.out())
        .contains(
            "16 students, 15 graded, 1 missing",
            "4 with full marks",
            "4 students printed",
            "2 students crashed");
  }

  private static void click(Browser browser, String selector) {
    browser.find(selector).click();
  }

  private static String firstStudent(Browser browser) {
    return browser.find("#grid tbody a").getText();
  }

  private static Object visibleRows(Browser browser) {
    String count =
        "return [...document.querySelectorAll('#grid tbody tr')].filter(row => row.offsetHeight).length";
    return ((Number) browser.driver().executeScript(count)).intValue();
  }
}

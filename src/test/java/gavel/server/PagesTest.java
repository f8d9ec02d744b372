package gavel.server;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.server.store.People;
import gavel.server.web.Site;
import gavel.testing.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;

/** The site in Chromium. */
@Tag("slow")
class PagesTest extends Campus {
  private Browser browser;

  @BeforeEach
  void open() throws IOException {
    browser = new Browser();
    serve(
        DATED
            + "by-hand: {design: 10}\nvisibility: visible\nattempts: 5\n== problems/sum/statement.md\n# Sum\n\nPrint $a_1 + a_2$. <script>alert(1)</script>\n\n![Stairs](s.svg)\n== problems/sum/s.svg\n"
            + Files.readString(Path.of("examples/course/problems/stairs/stairs.svg")));
  }

  @AfterEach
  void closeBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  private void go(String path) {
    browser.driver().get(server.url().resolve(path).toString());
  }

  private void signIn(String name) {
    go(Site.signInLink(server.url(), server.store().people().issue(name, People.Kind.LINK)));
    browser.press(Keys.ENTER);
    awaitText("Sign out");
  }

  private void awaitText(String text) {
    await(
        text,
        () -> {
          try {
            return browser
                .evaluate("document.readyState === 'complete' && document.body.innerText")
                .contains(text);
          } catch (WebDriverException loading) {
            return false;
          }
        });
  }

  private void assertUsable(String... paths) {
    for (String path : paths) {
      for (String theme : List.of("light", "dark")) {
        browser.emulate(theme.equals("light") ? 1280 : 360, theme);
        go(path);
        assertThat(browser.complaints()).as(path).isEmpty();
        assertThat(browser.accessibilityFaults()).as(path + " " + theme).isEmpty();
        assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
            .as(path + " fits")
            .isEqualTo("true");
      }
    }
  }

  @Test
  void aStudentReadsTypesTriesAndHandsInByKeyboard() throws IOException {
    browser
        .driver()
        .executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Tokyo"));
    assertUsable("/sign-in");
    signIn("ann");
    assertThat(browser.find("time").getText()).contains("16", "8:59");

    go("/assignments/hw/problems/sum");
    assertThat(browser.findAll(".statement .katex")).hasSize(1);
    assertThat(browser.evaluate("document.querySelector('.statement img').naturalWidth"))
        .isEqualTo("124");
    browser.find("[name=name]").clear();
    browser.find("[name=name]").sendKeys("main.py");
    browser.press(Keys.TAB, SMALL);
    awaitText("Your draft is saved");
    browser.press(Keys.ESCAPE, Keys.TAB, Keys.TAB, Keys.ENTER);
    await("the output", () -> browser.find("#outcome").getText().endsWith("3"));
    browser.driver().navigate().refresh();
    browser.find("#editor .action").sendKeys(Keys.ENTER);
    awaitText("60/100");

    go("/assignments/hw");
    browser
        .find("[name=files]")
        .sendKeys(Files.writeString(root.resolve("mine.py"), RIGHT).toString());
    browser.find("#upload .action").click();
    awaitText("This attempt counts");
    assertThat(browser.find("#receipt").getText()).containsPattern("\\S, and is stored");
    assertUsable(
        "/",
        "/assignments/hw",
        "/assignments/hw/problems/sum",
        "/attempts/1",
        "/assignments/hw/mark",
        "/account");
  }

  @Test
  void timesInsideSentencesAreInTheReadersZone() throws IOException {
    browser
        .driver()
        .executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Tokyo"));
    change(DATED + "closes: 2030-01-18 23:59 UTC\nby-hand: {design: 10}\n", "took up the changes");
    User tutor = staff("tutor");
    decide(tutor, "ann", "due", "", "2030-01-16 23:59").expect(303);
    decide(tutor, "ann", "design", "", "1").expect(303);
    decide(tutor, "ann", "comment", "", "Seen on 2030-01-02 03:04 +00:00").expect(303);
    setClock("2030-01-10T12:34:56Z");
    user("ann").handIn(RIGHT);
    tutor.post("/staff/assignments/hw/release", "released", true);
    setClock("2030-01-20T00:00:00Z");

    signIn("ann");
    go("/assignments/hw/mark");
    assertThat(browser.find("#account").getText())
        .containsPattern("Handed in .*(9|21):34:56.*; due .*17.*8:59")
        .containsPattern("extended to .*17.*8:59")
        .contains("Seen on 2030-01-02 03:04 +00:00");
    go("/assignments/hw");
    assertThat(browser.find(".alert").getText()).containsPattern("closed at .*19.*8:59");
    signIn("tutor");
    go("/staff/assignments/hw/report");
    assertThat(browser.find("#looks").getText()).containsPattern("extended to .*17.*8:59");
    assertThat(browser.evaluate("document.querySelector('th[title*=extended]').title"))
        .containsPattern("extended to .*17.*8:59");
  }

  @Test
  void staffMarkOneStudentAfterAnotherAndSeeTheReportChange() {
    User tutor = staff("tutor");
    user("ann").handIn(SMALL);
    signIn("tutor");
    go("/staff/assignments/hw/report");
    user("cy").handIn(RIGHT);
    awaitText("2 graded");

    go("/staff/assignments/hw/students/ann");
    browser.find("[data-line='1']").click();
    browser.press("Why the remainder?");
    browser.find("[name=field-design]").sendKeys("6", Keys.ENTER);
    await("the next student", () -> browser.driver().getCurrentUrl().endsWith("/cy"));
    awaitText("Save and next");
    browser.press("9", Keys.ENTER);
    awaitText("Release the marks");

    assertThat(List.of(cell(tutor, "ann", "score"), cell(tutor, "cy", "score")))
        .containsExactly("66", "109");
    assertUsable(
        "/staff",
        "/staff/assignments/hw/report",
        "/staff/assignments/hw/students/ann",
        "/staff/assignments/hw/regrade",
        "/staff/assignments/hw/history");
    go("/staff");
    browser.find("[name=student]").sendKeys("ann", Keys.ENTER);
    awaitText("Viewing as ann");
    go("/attempts/1");
    assertThat(browser.find("main").getText())
        .contains("60/100")
        .doesNotContain(SECRET, "Why the remainder?");
  }

  @Test
  void aContestHasAClockLiveStandingsAndARevealByKeyboard() {
    change(CONTEST, "took up the changes");
    staff("tutor").post("/staff/assignments/hw/answers", "answer", "Good luck");
    user("bob").post("/assignments/hw/requests", "question", "Why?");
    signIn("ann");
    go("/assignments/hw/standings");
    awaitText("1 new");
    assertThat(browser.find("[data-seconds]").getText()).matches("3:00:00|2:59:\\d\\d");
    user("bob").handIn(WRONG);
    user("bob").handIn(RIGHT);
    awaitText("120 ✗1");
    setClock("2030-01-10T14:05:00Z");
    user("ann").handIn(WRONG);
    user("cy").handIn(RIGHT);
    assertUsable("/", "/assignments/hw/standings", "/assignments/hw/questions");

    setClock("2030-01-10T15:00:00Z");
    signIn("tutor");
    assertUsable(
        "/assignments/hw/questions",
        "/staff/assignments/hw/booklet",
        "/staff/assignments/hw/projector");
    assertThat(browser.find("tr.next th").getText()).isEqualTo("cy");
    browser.press(Keys.ENTER);
    awaitText("245");
    browser.press(Keys.ARROW_RIGHT);
    awaitText("Final standings");
    assertThat(browser.texts("tbody th")).containsExactly("bob", "cy", "ann");
  }

  private void type(String text) {
    browser.find(".CodeMirror").click();
    browser.press(text);
  }

  @Test
  void typedTextOutlivesASessionAndNoTabOverwritesAnothersDraft() {
    String problem = "/assignments/hw/problems/sum";
    signIn("ann");
    go(problem);
    user("ann").post(problem + "/draft", "name", "main.py", "source", "elsewhere").expect(204);
    type("here");
    awaitText("Another tab or device");
    assertThat(user("ann").get(problem).text()).contains("elsewhere");
    browser.find("#keep").click();
    awaitText("Your draft is saved");

    browser.driver().manage().deleteAllCookies();
    type(" and more");
    awaitText("not saved");
    signIn("ann");
    go(problem);

    awaitText("Your draft is saved");
    assertThat(user("ann").get(problem).text()).contains("here and more");
  }
}

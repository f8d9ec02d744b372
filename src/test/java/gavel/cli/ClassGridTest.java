package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Browser;
import gavel.testing.ClassGrid;
import gavel.testing.Cli;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The class report of a class that is too long and too wide for the screen. */
@Tag("slow")
class ClassGridTest {
  private static final String LONG_NAME = "Maximiliane Wilhelmina von Hohenzollern-Sigmaringen";
  private static final String COURSE =
      """
      == hw.yaml
      name: HW
      due: 2026-10-01T12:00Z
      late: {per-day: 10%}
      problems: [{problem: twice, weight: 40}, {problem: calc, weight: 60}]
      == calc/problem.yaml
      name: Calc
      limits: {time: 5s, memory: 256MB}
      groups: [{name: all, points: 100, hidden: true, tests: [{junit: tests}]}]
      == calc/tests/CalcTest.java
      class CalcTest {
        @org.junit.jupiter.api.Test void halves() { int half = Calc.half(6); }
      }
      == adjust.csv
      student,score,add,due,comment
      ang3,,-5,,Copied <b>a helper</b>
      mwh,80,,,Upheld on appeal
      ldarcy,,,2026-10-05T12:00Z,Was ill
      """;
  private static final List<String> CALCS =
      List.of(
          "class Calc {}",
          "class Calc { static void half(int n) {} }",
          "class Calc {\n  static int half(int n) { return n / 2 }\n}",
          "class Calc {\n  static int half(int n) { return m / 2; }\n}");

  @TempDir static Path temp;
  private static Classroom room;
  private static Cli.Result run;
  private static Browser browser;
  private static ClassGrid grid;

  @BeforeAll
  static void grade() throws IOException {
    room = new Classroom(temp);
    Tree.write(temp, COURSE);
    room.file(
        "twice/problem.yaml",
        IntStream.rangeClosed(1, 50)
            .mapToObj(n -> "{name: a-long-name-%d, input: %d, answer: %d}".formatted(n, n, 2 * n))
            .collect(
                Collectors.joining(
                    ", ",
                    "name: Twice\nlimits: {time: 5s, memory: 128MB}\ngroups: [{name: all, points: 100, tests: [",
                    "]}]")));
    List<String> roster =
        new ArrayList<>(
            List.of(
                "username,name,email",
                "ang3,Ada Ng,lovelace@example.edu",
                "sob,Siobhán O'Brien",
                "ldarcy,Luc D’Arcy",
                "mwh," + LONG_NAME));
    handIn("ang3", 1, "twice.py", Classroom.RIGHT);
    handIn("mwh", 3, "twice.py", Classroom.RIGHT);
    handIn("guest", 1, "twice.py", Classroom.RIGHT);
    for (int i = 0; i < 40; i++) {
      roster.add("s" + i);
      handIn("s" + i, 1, "twice.py", i < 2 ? "x = = 1" : i < 4 ? "if x y: pass" : Classroom.RIGHT);
      if (i < 24) {
        handIn("s" + i, 1, "Calc.java", CALCS.get(i % CALCS.size()));
      }
    }
    run =
        room.batchOn(
            temp.resolve("hw.yaml"),
            "--roster",
            room.file("roster.csv", String.join("\n", roster)),
            "--adjust",
            temp.resolve("adjust.csv"));
    assertThat(run.exitCode()).as(run.toString()).isZero();
    browser = new Browser();
    grid = new ClassGrid(browser);
  }

  private static void handIn(String user, int day, String file, String source) throws IOException {
    room.handIn("HW_%s_attempt_2026-10-0%d-09-00-00_%s".formatted(user, day, file), source);
  }

  @AfterAll
  static void close() {
    if (browser != null) {
      browser.close();
    }
  }

  @BeforeEach
  void open() {
    browser.driver().get("about:blank");
    browser.emulate(1280, "light").open(room.out.resolve("index.html"));
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void everyoneWhoNeedsALookIsShownWithTheReason() {
    assertThat(browser.texts("#looks .badge"))
        .hasSize(19)
        .containsOnly("not on the roster", "partly missing");
    assertThat(grid.cutOff("#looks li")).isEmpty();
    assertThat(run.out()).containsPattern("\n  not on the roster +guest");
  }

  @Test
  void missingMeansTheSameInTheHeaderAndTheFilter() {
    assertThat(browser.find("#headcount").getText()).endsWith("43 graded, 2 missing");

    browser.find("option[value=missing]").click();
    assertThat(grid.listed()).containsExactly("ldarcy", "sob");
    browser.find("option[value=partly-missing]").click();
    assertThat(grid.listed()).hasSize(19);
    assertThat(browser.find("option:checked").getText()).isEqualTo("partly missing (19)");
  }

  @Test
  void compileErrorsAreToldApartAndHaveAnExample() {
    browser.evaluate(
        "document.querySelectorAll('#mistakes > details').forEach(it => it.open = true)");

    assertThat(browser.texts("#mistakes > details"))
        .satisfiesExactlyInAnyOrder(
            text ->
                assertThat(text)
                    .startsWith(
                        "6 students met a compile error (Calc lacks the method half(int)) on CalcTest.halves")
                    .contains("the test does not compile", "Calc.half(6)"),
            text -> assertThat(text).contains("6 students met a compile error (incompatible types"),
            text -> assertThat(text).contains("';' expected", "Calc.java:2", "return n / 2 }"),
            text -> assertThat(text).contains("6 students", "variable m", "return m / 2;"),
            text -> assertThat(text).contains("2 students", "invalid syntax", "x = = 1"),
            text -> assertThat(text).contains("2 students", "invalid syntax", "if x y: pass"));
  }

  @Test
  void anAdjustedMarkHasABadgeAFilterAndItsReason() {
    browser.find("option[value=adjusted]").click();

    assertThat(grid.listed()).containsExactly("ang3", "mwh");
    assertThat(browser.texts("#grid tbody tr:not([hidden]) th .badge"))
        .containsExactly("adjusted", "late", "adjusted");
    assertThat(browser.find("#grid").getText())
        .contains("took off 5 points: Copied <b>a helper</b>", "score to 80: Upheld on appeal");
  }

  @ParameterizedTest
  @ValueSource(ints = {1280, 390})
  void backReturnsToTheSamePlace(int width) {
    browser.emulate(width, "light");
    browser.find("#copies summary").click();
    browser.find("#by-score").click();

    grid.assertBackReturnsTo("s30");
  }

  @Test
  void aLinkStaysUnderTheFingerAtTheEndOfThePage() {
    browser.emulate(390, "light").find("#search").sendKeys("mwh");
    browser.evaluate("scrollTo(0, document.body.scrollHeight)");
    WebElement link = browser.find("#grid tbody tr:not([hidden]) a");
    String layout = "[scrollY, document.body.scrollHeight].join()";
    String before = browser.evaluate(layout);

    new Actions(browser.driver()).clickAndHold(link).perform();
    String pressed = browser.evaluate(layout);
    new Actions(browser.driver()).release().perform();

    assertThat(pressed).isEqualTo(before);
    assertThat(browser.findAll("#grid")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"#mistakes", "#hard-tests", "#scores"})
  void backReturnsFromTheGridToWhatChoseItsRows(String section) {
    WebElement button = browser.find(section + " [data-show]:enabled");
    browser.driver().executeScript("arguments[0].scrollIntoView({block: 'center'})", button);
    String place = "location.pathname + scrollY + document.getElementById('shown')?.textContent";
    String before = browser.evaluate(place);

    button.click();
    browser.driver().navigate().back();

    assertThat(browser.evaluate(place)).isEqualTo(before);
    assertThat(browser.focused()).isEqualTo(button);
  }

  @ParameterizedTest
  @ValueSource(ints = {1280, 390})
  void nothingCoversTheFocus(int width) {
    browser.emulate(width, "light");

    grid.assertTheFocusStaysInSight("s39");
  }

  @Test
  void theArrowKeysKeepACellClearOfTheNames() {
    browser.evaluate("document.querySelector('#grid a').focus()");
    browser.press(Keys.RIGHT.toString().repeat(56));

    for (int i = 0; i < 56; i++) {
      browser.press(Keys.LEFT);
      assertThat(grid.showsTheFocus()).as("after %d steps", i + 1).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {390, 320})
  void aPhoneShowsEveryBadgeScoreAndVerdictWhole(int width) {
    browser.emulate(width, "light");

    assertThat(grid.cutOff("#grid tbody :is(a, .badge, td), #hard-tests td")).isEmpty();
    assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo("true");
    browser.evaluate("document.querySelector('#grid a').focus()");
    browser.press(Keys.RIGHT.toString().repeat(3));
    assertThat(browser.focused().getText()).isEqualTo("AC");
    assertThat(browser.evaluate("getComputedStyle(document.activeElement, '::before').content"))
        .contains("twice: 40 of 40");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "Ng, Ada | ang3",
        "ng,ada | ang3",
        "ANG3 | ang3",
        "lovelace@example.edu | ang3",
        "O’Brien | sob",
        "obrien siobhan | sob",
        "D'Arcy | ldarcy",
        "hohenzollern sigmaringen | mwh"
      })
  void searchFindsANameHoweverItIsTyped(String typed, String student) {
    browser.find("#search").sendKeys(typed);

    assertThat(grid.listed()).containsExactly(student);
  }
}

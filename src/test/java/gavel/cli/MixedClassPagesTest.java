package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Browser;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
import org.openqa.selenium.Keys;

/**
 * Both pages in a browser, for a class with two problems, hidden tests, every verdict, late and
 * unlisted students and long names.
 */
@Tag("slow")
class MixedClassPagesTest {
  private static final String LONG_NAME = "Maximiliane-Wilhelmina ".repeat(5).strip();

  @TempDir static Path temp;
  private static Classroom room;
  private static Browser browser;

  @BeforeAll
  static void grade() throws IOException {
    room = new Classroom(temp);
    room.cli.with(
        "GAVEL_LANGUAGES",
        room.file(
            "more.yaml", "absent: {extensions: [absent], tool: [not-installed], run: ['{tool}']}"));
    String lines = "1\\n".repeat(29) + "30\\n";
    room.file(
        "many/problem.yaml",
        "name: Many\nlimits: {time: 1s, memory: 64MB}\ngroups:\n- name: all\n  points: 100\n  tests:\n"
            + IntStream.rangeClosed(1, 25)
                .mapToObj(n -> "  - {input: \"" + lines + "\", answer: " + n + "}\n")
                .collect(Collectors.joining())
            + "- {name: beyond, extra: true, tests: [{input: 1, answer: a}, {input: 2, answer: b}]}\n");
    Map<String, String> work =
        Map.of(
            "right",
            Classroom.RIGHT,
            "élève",
            Classroom.SQUARES,
            "crashes",
            "n = 0\nprint(1 // n)",
            "slow",
            "while True: pass",
            "hungry",
            "x = b'x' * (1 << 30)",
            "floods",
            "while True: print('x' * 999)",
            "broken",
            "print(",
            "unlisted",
            Classroom.RIGHT);
    for (Map.Entry<String, String> student : work.entrySet()) {
      room.handIn(
          "HW_" + student.getKey() + "_attempt_2026-10-01-09-00-00_twice.py", student.getValue());
    }
    room.handIn("HW_crashes_attempt_2026-10-01-09-00-00_ManyTimes.py", "print(2)")
        .handIn("HW_right_attempt_2026-10-01-09-00-00_Many.py", "print(1)")
        .handIn("HW_slow_attempt_2026-10-01-09-00-00_Many.py", "print(2)")
        .handIn("HW_late_attempt_2026-10-03-09-00-00_twice.py", Classroom.SQUARES)
        .handIn("HW_unjudged_attempt_2026-10-01-09-00-00_twice.absent", "");
    Path assignment =
        room.file(
            "hw.yaml",
            "name: HW\ndue: 2026-10-01T12:00Z\nlate: {per-day: 10%}\nproblems: [{problem: twice, weight: 40}, {problem: many, weight: 60, file: Many*}]\n");
    Path roster =
        room.file(
            "r.csv",
            String.join(
                "\n",
                "username,name",
                "right," + LONG_NAME,
                "élève",
                "crashes",
                "slow",
                "hungry",
                "floods",
                "broken",
                "late",
                "unjudged",
                "absent"));
    Cli.Result run =
        room.batchOn(
            assignment,
            "--roster",
            roster,
            "--adjust",
            room.file("a.csv", "student,add,comment\ncrashes,1,Well tried\n"));
    assertThat(run.exitCode()).as(run.toString()).isEqualTo(3);
    browser = new Browser();
  }

  @AfterAll
  static void close() {
    if (browser != null) {
      browser.close();
    }
  }

  @BeforeEach
  void open() {
    browser.emulate(1280, "light").open(room.out.resolve("index.html"));
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.complaints()).isEmpty();
  }

  private static List<String> listed() {
    return browser.texts("#grid tbody tr:not([hidden]) a");
  }

  @Test
  void eachProblemsPointsStandBesideTheTotalAndSort() {
    browser.find("#points-1").click();
    browser.find("#points-1").click();

    assertThat(listed().subList(0, 3)).containsExactlyInAnyOrder("right", "crashes", "slow");
    browser.find("#search").sendKeys("late");
    assertThat(browser.texts("#grid tbody tr:not([hidden]) td.number"))
        .containsExactly("9.6", "12", "12", "0");
  }

  @Test
  void filterSearchAndOrderSurviveAVisitToAStudentAndCanBeCleared() {
    browser.find("option[value=WA]").click();
    browser.find("#search").sendKeys("eleve");
    browser.find("#by-score").click();
    assertThat(listed()).containsExactly("élève");

    browser.find("#grid tbody tr:not([hidden]) a").click();
    browser.driver().navigate().back();
    browser.driver().navigate().refresh();

    assertThat(listed()).containsExactly("élève");
    assertThat(
            browser.evaluate(
                "[filter.value, search.value, document.querySelector('[aria-sort]').id].join()"))
        .isEqualTo("WA,eleve,by-score");
    browser.find("#clear").click();
    assertThat(listed()).hasSize(11);
  }

  @Test
  void theKeyboardReachesTheFirstStudentAndEveryCell() {
    browser.press(Keys.TAB, Keys.ENTER);
    int presses = 0;
    for (; presses < 20 && !browser.focused().getTagName().equals("a"); presses++) {
      browser.press(Keys.TAB);
    }
    assertThat(presses).isLessThan(12);

    browser.press(Keys.DOWN, Keys.DOWN).press(Keys.RIGHT.toString().repeat(6));
    assertThat(browser.find("#detail").getText())
        .isEqualTo("crashes · two · runtime error · crashed with ZeroDivisionError");
    browser.find("#grid td.OLE").click();
    assertThat(browser.find("#detail").getText())
        .startsWith("floods · two · output limit exceeded");
  }

  @Test
  void aBarSaysItsRangeAndTakesTheFocusToTheGrid() {
    browser.find("[data-show=band-1]").click();

    assertThat(browser.find("#chosen").getText()).isEqualTo("scored 10 to under 20");
    assertThat(browser.focused().getText()).isEqualTo("Students");
    assertThat(browser.find(".legend").getText())
        .contains("skipped", "late", "missing", "compile error");
    assertThat(browser.evaluate("document.querySelector('#mistakes').textContent.includes('30')"))
        .isEqualTo("true");
  }

  @Test
  void onAPhoneThoseWhoNeedALookComeFirstWithTheirNamesWhole() {
    browser.emulate(360, "light");

    assertThat(browser.find("#looks").getRect().getY()).isLessThan(300);
    assertThat(
            browser.evaluate(
                "[...document.querySelectorAll('#looks a')].every(link => link.getClientRects().length === 1)"))
        .isEqualTo("true");
  }

  @Test
  void aStudentsPageAddsUpQuotesTheCrashAndSaysWhatIsLeftOut() {
    browser.open(room.out.resolve("students/crashes.html"));

    assertThat(browser.texts("#problem-0 tbody th"))
        .containsExactly("open (24 points)", "closed (16 points, hidden)");
    assertThat(browser.find("#account").getText())
        .contains("The tests gave 2.4/100", "The teacher added 1 point", "Well tried");
    assertThat(browser.find(".quote").getText()).isEqualTo("twice.py:2 print(1 // n)");
    browser.find(".quote a").click();
    assertThat(browser.find(":target").getText()).isEqualTo("print(1 // n)");
    assertThat(browser.find("#problem-1 summary").getText())
        .contains("20 failures; 3 more in the table");
    assertThat(browser.open(room.out.resolve("students/late.html")).find("#problem-1").getText())
        .contains("name your file like Many.py");
  }

  @ParameterizedTest
  @CsvSource({
    "index.html, 1280, light",
    "index.html, 360, dark",
    "students/crashes.html, 1280, dark",
    "students/right.html, 360, light",
    "students/unjudged.html, 360, light"
  })
  void bothPagesFitTheScreenAndPassAxe(String page, int width, String theme) {
    browser
        .emulate(width, theme)
        .open(room.out.resolve(page))
        .evaluate("document.querySelectorAll('details').forEach(part => part.open = true)");

    assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo("true");
    assertThat(browser.accessibilityFaults()).isEmpty();
  }
}

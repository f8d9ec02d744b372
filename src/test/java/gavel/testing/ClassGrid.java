package gavel.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The grid of a class report that is open in a browser, from disk or from a server. */
public record ClassGrid(Browser browser) {
  private static final String CUT_OFF =
      """
      return [...document.querySelectorAll(arguments[0])].filter(element => {
        const own = element.getBoundingClientRect();
        for (let box = element.parentElement; own.width && box; box = box.parentElement) {
          const frame = box.getBoundingClientRect();
          if (getComputedStyle(box).overflow !== "visible"
              && (own.right > frame.right + 1 || own.bottom > frame.bottom + 1)) return true;
        }
      }).slice(0, 5).map(element => element.outerHTML);
      """;

  /** The line of details lets clicks through, so it is compared by its position. */
  private static final String SHOWS_THE_FOCUS =
      """
      const focus = document.activeElement;
      const box = focus.getClientRects()[0];
      return box.bottom <= document.getElementById("detail").getBoundingClientRect().top + 1
          && [[box.left + 2, box.top + 2], [box.right - 2, box.bottom - 2]]
              .every(corner => focus.contains(document.elementFromPoint(...corner)));
      """;

  private static final String PLACE =
      """
      [document.activeElement.textContent.slice(0, 20), grid.parentElement.scrollLeft,
       Math.round(grid.getBoundingClientRect().top), document.querySelectorAll("[open]").length].join()
      """;

  /** The students whom the filter and the search leave. */
  public List<String> listed() {
    return browser.texts("#grid tbody tr:not([hidden]) a");
  }

  /** The first few matches of which a box around them hides a part. */
  public List<String> cutOff(String selector) {
    return ((List<?>) browser.driver().executeScript(CUT_OFF, selector))
        .stream().map(String::valueOf).toList();
  }

  public boolean showsTheFocus() {
    return Boolean.TRUE.equals(browser.driver().executeScript(SHOWS_THE_FOCUS));
  }

  /** Visits a student's page from the middle of the grid. */
  public void assertBackReturnsTo(String student) {
    browser
        .driver()
        .executeScript(
            "arguments[0].focus(); arguments[0].scrollIntoView({block: 'center'}); grid.parentElement.scrollLeft = 150",
            link(student));
    String before = browser.evaluate(PLACE);

    browser.focused().click();
    assertThat(browser.findAll("#grid")).isEmpty();
    browser.driver().navigate().back();
    assertThat(browser.evaluate(PLACE)).isEqualTo(before);
    // A browser may have kept the whole page for Back, which it cannot do for a reload.
    browser.driver().navigate().refresh();
    assertThat(browser.evaluate(PLACE)).isEqualTo(before);
  }

  /** Goes up 30 rows from a student and down again, by the arrow keys and by Tab. */
  public void assertTheFocusStaysInSight(String student) {
    browser.driver().executeScript("arguments[0].focus()", link(student));
    for (int step = 0; step < 60; step++) {
      if (step >= 30) {
        browser.press(step % 2 == 0 ? Keys.DOWN : Keys.TAB);
      } else if (step % 2 == 0) {
        browser.press(Keys.UP);
      } else {
        new Actions(browser.driver())
            .keyDown(Keys.SHIFT)
            .sendKeys(Keys.TAB)
            .keyUp(Keys.SHIFT)
            .perform();
      }
      assertThat(showsTheFocus()).as("after %d steps", step + 1).isTrue();
    }
  }

  private WebElement link(String student) {
    return browser.find("#grid").findElement(By.linkText(student));
  }
}

package gavel.server;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.server.store.People;
import gavel.server.web.Site;
import gavel.testing.Browser;
import gavel.testing.ClassGrid;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The class report under the server's content security policy, where no page is cached. */
@Tag("slow")
class ClassReportPageTest extends Campus {
  @Test
  void theReportWorksAsItDoesFromDisk() throws IOException {
    serve(
        HOMEWORK
            + "by-hand: {design: 10}\n== roster.csv\nusername,name\nang3,Ada Ng\n"
            + IntStream.range(0, 40).mapToObj(n -> "s" + n + "\n").collect(Collectors.joining()));
    user("ang3").handIn(RIGHT);
    user("s0").handIn("print(");
    user("s1").handIn("print( ");
    decide(staff("tutor"), "ang3", "score", "", "80");

    try (Browser browser = new Browser()) {
      ClassGrid grid = new ClassGrid(browser);
      String secret = server.store().people().issue("tutor", People.Kind.LINK);
      browser.driver().get(Site.signInLink(server.url(), secret));
      browser.press(Keys.ENTER);
      await("the sign-in", () -> !browser.driver().getCurrentUrl().contains("sign-in"));
      browser.driver().get(server.url().resolve("/staff/assignments/hw/report").toString());

      grid.assertBackReturnsTo("s30");
      grid.assertTheFocusStaysInSight("s39");
      assertThat(browser.find("#mistakes .code").getText()).contains("print(");
      browser.find("#looks summary").click();
      assertThat(browser.texts("#looks details a")).containsExactly("s0", "s1");

      browser.emulate(390, "dark");
      assertThat(grid.cutOff("#grid tbody :is(a, .badge, td)")).isEmpty();
      browser.find("#search").sendKeys("Ng, Ada");
      assertThat(grid.listed()).containsExactly("ang3");
      assertThat(browser.find("#grid").getText()).contains("adjusted", "set the score to 80");
      assertThat(browser.complaints()).isEmpty();
      assertThat(browser.accessibilityFaults()).isEmpty();
    }
  }
}

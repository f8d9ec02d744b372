package gavel.testing;

import gavel.base.Resources;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, for pages on disk or on loopback. No host name resolves in it. */
public final class Browser implements AutoCloseable {
  private final ChromeDriver driver;

  public Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Tools.require("chromium").toFile())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--window-size=1280,900");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium does not start as root otherwise.
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(Tools.require("chromedriver").toFile())
                .build(),
            options);
  }

  public Browser open(Path page) {
    driver.get(page.toUri().toString());
    return this;
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  public List<WebElement> findAll(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  /** The visible text of each match. */
  public List<String> texts(String selector) {
    return findAll(selector).stream().map(WebElement::getText).toList();
  }

  /** Script errors and blocked requests since the last call. */
  public List<String> complaints() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  public ChromeDriver driver() {
    return driver;
  }

  @Override
  public void close() {
    driver.quit();
  }

  /** What axe-core finds wrong with the page as it is now, by the WCAG's rules and its own. */
  public List<String> accessibilityFaults() {
    driver.executeScript(Resources.text(Browser.class, "/axe.min.js"));
    Object found =
        driver.executeAsyncScript(
            "axe.run().then(all => arguments[0](all.violations.map(rule => rule.id + ': ' + rule.nodes[0].html + rule.nodes[0].failureSummary)))");
    return ((List<?>) found).stream().map(String::valueOf).toList();
  }

  /** As on a device of this width, in a light or a dark theme. */
  public Browser emulate(int width, String theme) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
    return this;
  }

  /** To whatever has the focus. */
  public Browser press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    return this;
  }

  public WebElement focused() {
    return driver.switchTo().activeElement();
  }

  /** The value of a JavaScript expression, as text. */
  public String evaluate(String expression) {
    return String.valueOf(driver.executeScript("return " + expression));
  }
}

package gavel.judge;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Runs a project with its own tool and with gavel, and compares them test by test. */
@Tag("slow")
class DifferentialTest {
  /** The versions that gavel's own build has fetched. */
  private static final String PLUGINS =
      "<plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>"
          + "<plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>";

  @TempDir Path temp;

  @ParameterizedTest
  @ValueSource(strings = {"jupiter-mockito", "junit4-modules", "pytest-package"})
  void gavelPassesTheTestsThatTheProjectsOwnToolPasses(String name) throws Exception {
    Tree.write(
        temp,
        Files.readString(Path.of("src/test/resources/gavel/differential", name + ".txt"))
            .replace("@PLUGINS@", PLUGINS));
    Path solution = temp.resolve("project");
    Path right = copy("right-work", solution);
    Path wrong = copy("wrong-work", solution, temp.resolve("wrong"));
    Path skeleton = copy("skeleton", wrong);
    List<String> ofRight = byItsOwnTool(right);
    List<String> ofWrong = byItsOwnTool(wrong);
    assertThat(ofRight).isNotEmpty().allMatch(test -> test.endsWith(" passes"));
    assertThat(ofWrong)
        .anyMatch(test -> test.endsWith(" passes"))
        .anyMatch(test -> test.endsWith(" fails"));

    assertThat(byGavel(solution, right)).isEqualTo(ofRight);
    assertThat(byGavel(solution, wrong)).isEqualTo(ofWrong);
    // Only a solution can show that a test which aborts itself is not meant to count.
    assertThat(byGavel(skeleton, wrong))
        .filteredOn(test -> !test.contains("isAborted"))
        .isEqualTo(ofWrong);
  }

  private Path copy(String name, Path... layers) throws IOException {
    for (Path layer : layers) {
      FileUtils.copyDirectory(layer.toFile(), temp.resolve(name).toFile());
    }
    return temp.resolve(name);
  }

  private static List<String> byGavel(Path problem, Path work) {
    Cli.Result run = gavel("grade", problem, work, "--format", "json");
    assertThat(run.exitCode()).as(run.out() + run.err()).isLessThan(2);
    List<String> results = new ArrayList<>();
    for (JsonNode test : run.json().get("tests")) {
      results.add(
          line(
              test.get("name").asText().replaceFirst("(?s)[\\[:].*", ""),
              test.get("verdict").asText().equals("AC")));
    }
    return results.stream().sorted().toList();
  }

  /** Both tools write JUnit's XML. */
  private static List<String> byItsOwnTool(Path work) throws Exception {
    Cli.Result run;
    if (Files.exists(work.resolve("pom.xml"))) {
      run =
          new Shell(work)
              .run(Tools.require("mvn"), "-B", "-q", "test", "-Dmaven.test.failure.ignore");
    } else {
      Tools.requirePythonModule("pytest");
      run =
          new Shell(work).run(Tools.require("python3"), "-m", "pytest", "--junitxml=TEST-all.xml");
    }
    List<String> results = new ArrayList<>();
    try (Stream<Path> files = Files.walk(work)) {
      for (Path report :
          files.filter(file -> file.getFileName().toString().matches("TEST-.*\\.xml")).toList()) {
        NodeList cases =
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getElementsByTagName("testcase");
        for (int i = 0; i < cases.getLength(); i++) {
          Element test = (Element) cases.item(i);
          if (!has(test, "skipped")) {
            results.add(
                line(
                    test.getAttribute("name").replaceFirst("(?s)[\\[(].*", ""),
                    !has(test, "failure") && !has(test, "error")));
          }
        }
      }
    }
    assertThat(results).as(run.out() + run.err()).isNotEmpty();
    return results.stream().sorted().toList();
  }

  private static boolean has(Element test, String child) {
    return test.getElementsByTagName(child).getLength() > 0;
  }

  /** Methods have different names throughout a project, so the class is left out. */
  private static String line(String name, boolean passed) {
    return name.substring(name.lastIndexOf('.') + 1) + (passed ? " passes" : " fails");
  }
}

package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import gavel.base.store.AtomicFiles;
import gavel.testing.Cli;
import gavel.testing.Course;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lints the GitHub set-up, and runs its scripts and GitLab's as their runners would. */
@Tag("slow")
class SetUpsIT {
  private static final YAMLMapper YAML = new YAMLMapper();

  @TempDir Path checkout;
  @TempDir Path sources;

  /**
   * Stands in for gavel's repository, with a launcher that copies the jar instead of building it.
   */
  @BeforeEach
  void makeSourcesAndCheckout() throws IOException {
    Tools.require("python3");
    for (String file :
        List.of("pom.xml", "src/main/a", "problems/a", "testdata/a", "submissions/a")) {
      AtomicFiles.write(sources.resolve(file), file);
    }
    Path launcher =
        Files.writeString(
            sources.resolve("gavel"),
            "#!/bin/sh\necho building\ninstall -D '"
                + Shell.JAR
                + "' \"$(dirname \"$0\")/target/gavel.jar\"\n");
    Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwxr-xr-x"));
    PathUtils.copyDirectory(Course.FOLDER, checkout);
    Course.handIn("right.py", checkout.resolve("sum.py"));
  }

  @Test
  void actionlintAcceptsTheSampleTheActionsStepsAndOurOwnWorkflow() throws IOException {
    Files.copy(Path.of("action.yml"), checkout.resolve("action.yml"));
    AtomicFiles.write(
        checkout.resolve(".github/workflows/grade.yml"),
        Files.readString(Path.of("examples/ci/github-workflow.yml"))
            .replace("your-course/gavel@main", "./"));
    // actionlint reads only workflows, so the action's steps are wrapped in one.
    JsonNode action = YAML.readTree(new File("action.yml"));
    action.get("inputs").forEach(input -> ((ObjectNode) input).put("type", "string"));
    ObjectNode workflow = YAML.createObjectNode();
    workflow.putObject("on").putObject("workflow_call").set("inputs", action.get("inputs"));
    workflow
        .putObject("jobs")
        .putObject("grade")
        .put("runs-on", "ubuntu-latest")
        .set("steps", action.at("/runs/steps"));
    YAML.writeValue(checkout.resolve(".github/workflows/steps.yml").toFile(), workflow);
    Files.copy(Path.of(".github/workflows/ci.yml"), checkout.resolve(".github/workflows/ci.yml"));
    new Shell(checkout).run(Tools.require("git"), "init", "-q");
    assertThat(new Shell(checkout).run(Tools.require("actionlint")))
        .isEqualTo(new Cli.Result(0, "", ""));
  }

  @Test
  void theActionBuildsAndGradesAndTakesItsInputsAsText(@TempDir Path temp) throws IOException {
    Files.delete(checkout.resolve("solutions/repeat.py"));

    runAction(temp, Map.of("min-score", "50", "reports", "my $(echo reports)"));

    assertThat(temp.resolve("output")).content().matches("digest=\\p{XDigit}{64}\n");
    assertThat(temp.resolve("summary")).content().contains("50/60");
    assertThat(checkout.resolve("my $(echo reports)/junit.xml")).exists();
  }

  @Test
  void theActionHandsInToAServer(@TempDir Path temp) throws IOException, InterruptedException {
    Path course = temp.resolve("course");
    PathUtils.copyDirectory(Course.FOLDER, course);
    try (Cli.Running server = new Cli().start("serve", course, "--port", 0)) {
      String url = server.await("Ctrl-C").replaceAll("(?s).* is at (\\S+);.*", "$1");
      String token =
          Cli.gavel("invite", course, "--staff", "tutor", "--format", "json")
              .json()
              .at("/users/0/token")
              .asText();

      runAction(temp, Map.of("assignment", "assignment", "server", url, "token", token));
    }

    assertThat(temp.resolve("summary")).content().contains("60/60");
  }

  private void runAction(Path temp, Map<String, String> given) throws IOException {
    JsonNode action = YAML.readTree(new File("action.yml"));
    for (JsonNode step : action.at("/runs/steps")) {
      if (step.has("run")) {
        Shell shell =
            new Shell(checkout)
                .with("GITHUB_ACTIONS", true)
                .with("GITHUB_ACTION_PATH", sources)
                .with("RUNNER_TEMP", temp)
                .with("GITHUB_OUTPUT", temp.resolve("output"))
                .with("GITHUB_STEP_SUMMARY", temp.resolve("summary"));
        for (Map.Entry<String, JsonNode> variable : step.path("env").properties()) {
          shell.with(
              variable.getKey(),
              Pattern.compile("\\$\\{\\{ inputs\\.(\\S+) }}")
                  .matcher(variable.getValue().asText())
                  .replaceAll(
                      input ->
                          Matcher.quoteReplacement(
                              given.getOrDefault(
                                  input.group(1),
                                  action.at("/inputs/" + input.group(1) + "/default").asText()))));
        }
        assertThat(step.get("run").asText()).doesNotContain("${{");
        Cli.Result result = shell.run("bash", "-eo", "pipefail", "-c", step.get("run").asText());
        assertThat(result.exitCode()).as(result.toString()).isZero();
      }
    }
  }

  @Test
  void theGitLabJobBuildsOnceAndLeavesItsReport() throws IOException {
    Tools.require("git");
    new Shell(sources)
        .run(
            "sh",
            "-c",
            "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm start");
    JsonNode job = YAML.readTree(new File("examples/ci/gitlab-ci.yml")).get("grade");
    String script =
        job.get("script").valueStream().map(JsonNode::asText).collect(Collectors.joining("\n"));
    Shell shell =
        new Shell(checkout)
            .with("GAVEL_REPOSITORY", sources.toUri())
            .with("GAVEL_COMMAND", job.at("/variables/GAVEL_COMMAND").asText());
    Cli.Result first = shell.run("bash", "-ec", script);
    assertThat(first.out()).as(first.toString()).contains("building", "Score: 60/60");
    assertThat(checkout.resolve(job.at("/artifacts/reports/junit").asText())).exists();
    assertThat(shell.run("bash", "-ec", script).out())
        .contains("Score: 60/60")
        .doesNotContain("building");
  }
}

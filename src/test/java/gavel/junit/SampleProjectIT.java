package gavel.junit;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Resources;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds examples/junit with Maven, by each of the two ways in which it can get gavel. */
@Tag("slow")
class SampleProjectIT {
  @TempDir Path project;
  @TempDir Path repository;

  /** Its local repository shares the user's downloads, but has no gavel that they installed. */
  @BeforeEach
  void copySample() throws IOException {
    PathUtils.copyDirectory(Path.of("examples/junit"), project);
    try (Stream<Path> groups = Files.list(Path.of(System.getProperty("localRepository")))) {
      for (Path group : groups.filter(path -> !path.endsWith("gavel")).toList()) {
        Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
      }
    }
  }

  private Cli.Result maven() throws IOException {
    return new Shell(project)
        .with("MAVEN_OPTS", "-XX:TieredStopAtLevel=1")
        .run(Tools.require("mvn"), "-B", "-Dmaven.repo.local=" + repository, "test");
  }

  @Test
  void aRightSolutionPassesWithTheThinArtifact() throws IOException {
    String name = "gavel-" + Resources.version();
    Path installed =
        Files.createDirectories(repository.resolve("gavel/gavel/" + Resources.version()));
    Files.copy(
        Resources.location().resolveSibling(name + ".jar"), installed.resolve(name + ".jar"));
    Files.copy(Path.of("pom.xml"), installed.resolve(name + ".pom"));
    assertThat(maven().out()).contains("Tests run: 3, Failures: 0, Errors: 0", "BUILD SUCCESS");
  }

  @Test
  void aWrongSolutionFailsWithACommittedJar() throws IOException {
    Files.copy(Shell.JAR, Files.createDirectory(project.resolve("lib")).resolve("gavel.jar"));
    Path solution = project.resolve("src/main/java/homework/Sum.java");
    Files.writeString(solution, Files.readString(solution).replace("nextLong", "nextInt"));
    assertThat(maven().out())
        .contains(
            "Tests run: 3, Failures: 1, Errors: 0",
            "Test large: wrong answer",
            "4000000000",
            "BUILD FAILURE");
  }
}

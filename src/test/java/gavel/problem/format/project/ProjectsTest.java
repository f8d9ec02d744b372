package gavel.problem.format.project;

import static gavel.problem.format.project.Workstation.dependencies;
import static gavel.problem.format.project.Workstation.names;
import static gavel.problem.format.project.Workstation.pom;
import static gavel.problem.format.project.Workstation.scalars;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpServer;
import gavel.base.BadInputException;
import gavel.base.Diagnostic;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.yaml.Node;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectsTest {
  @TempDir Path folder;
  private Workstation machine;

  @BeforeEach
  void publishLibraries() {
    machine = new Workstation(folder);
    machine.publish("x:base:1");
    machine.publish("x:base:2");
    machine.publish("x:lib:1", "x:base:1");
    machine.write("src/test/java/ATest.java", "");
  }

  private List<String> jarsOf(String... coordinates) {
    return names(
        machine
            .projects()
            .read(Optional.empty(), scalars(coordinates), machine.diagnostics)
            .jars());
  }

  @Test
  void aStatedVersionOverridesTheBuilds() {
    machine.write("pom.xml", pom("c:hw:1", dependencies("x:lib:1", "x:base:2")));
    assertThat(names(machine.read("x:base:1").jars())).containsExactly("base-1", "lib-1");
  }

  @Test
  void junitThatOnlyALibraryBringsIsLeftToGavel() {
    machine.publishJUnit();
    machine.publish("x:mock:1", "org.junit.jupiter:junit-jupiter-api:5.9.0", "x:base:1");
    assertThat(jarsOf("x:mock:1")).containsExactly("mock-1", "base-1");
    assertThat(jarsOf("x:mock:1", "org.junit.jupiter:junit-jupiter-api:5.9.0"))
        .contains("junit-jupiter-engine-5.9.0", "junit-platform-launcher-1.9.0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      x:lib       | expected group:artifact:version, such as org.mockito:mockito-core:5.14.2, not 'x:lib'
      x:lib:9     | x:lib:9 cannot be resolved: it was not found in campus
      x:needy:1   | x:needy:1 cannot be resolved: it needs x:gone:1, which was not found in campus
      x:orphan:1  | x:orphan:1 cannot be resolved: it needs x:parent:1, which was not found in campus
      """)
  void aBadCoordinateIsBlamedOnItsLine(String coordinate, String message) {
    machine.publish("x:needy:1", "x:gone:1");
    machine.publishPom("x:orphan:1", "<parent>" + Workstation.elements("x:parent:1") + "</parent>");
    assertThatThrownBy(() -> jarsOf("x:base:1", coordinate))
        .isInstanceOf(BadInputException.class)
        .hasMessage("problem.yaml:3: " + message);
  }

  @Test
  void offlineSettingsAreObeyed() {
    machine.settings("<offline>true</offline>");
    assertThatThrownBy(() -> jarsOf("x:lib:1"))
        .hasMessageEndingWith("Maven's settings.xml says to stay offline");
  }

  @Test
  void aMirrorIsReachedOverHttpWithTheLoginFromTheSettings() throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server
        .createContext(
            "/",
            exchange -> {
              Path file = folder.resolve("remote" + exchange.getRequestURI().getPath());
              exchange.sendResponseHeaders(Files.exists(file) ? 200 : 404, 0);
              if (Files.exists(file)) {
                Files.copy(file, exchange.getResponseBody());
              }
              exchange.close();
            })
        .setAuthenticator(
            new BasicAuthenticator("campus") {
              @Override
              public boolean checkCredentials(String user, String password) {
                return user.equals("ada") && password.equals("sesame");
              }
            });
    server.start();
    try {
      machine.write(
          "../home/.m2/settings.xml",
          """
          <settings>
            <mirrors><mirror><id>campus</id><mirrorOf>*</mirrorOf><url>http://localhost:%d/</url></mirror></mirrors>
            <servers><server><id>campus</id><username>ada</username><password>${env.SECRET_WORD}</password></server></servers>
          </settings>
          """
              .formatted(server.getAddress().getPort()));
      Node.Scalar tool = scalars("x:lib:1").get(0);
      assertThatThrownBy(() -> machine.projects().resolve(tool))
          .hasMessageContainingAll("could not be downloaded", "401");
      assertThat(names(machine.projects(Map.of("SECRET_WORD", "sesame")).resolve(tool)))
          .containsExactly("lib-1", "base-1");
    } finally {
      server.stop(0);
    }
  }

  @Test
  void aCachedAnswerNeedsNoResolverAndFollowsTheProject() throws IOException {
    machine.write("lib/own.jar", "");
    machine.write(
        "build.gradle", "dependencies {\n api files('lib/own.jar'), 'x:lib:1'\n api other()\n}");
    machine.read("x:base:2");
    machine.settings("<broken");
    Path moved = Files.move(machine.project, folder.resolve("moved"));
    Diagnostics diagnostics = new Diagnostics();
    assertThat(machine.projects().read(Optional.of(moved), scalars("x:base:2"), diagnostics).jars())
        .hasSize(3)
        .startsWith(moved.toRealPath().resolve("lib/own.jar"));
    assertThat(diagnostics.warnings())
        .extracting(Diagnostic::place)
        .containsExactly(new Place(moved.resolve("build.gradle").toString(), 3));
  }

  @Test
  void aChangedParentOrADeletedJarIsNoticed() throws IOException {
    machine.write(
        "../pom.xml", pom("c:course:1", "<packaging>pom</packaging>" + dependencies("x:base:1")));
    machine.write(
        "pom.xml", pom("c:hw:1", "<parent>" + Workstation.elements("c:course:1") + "</parent>"));
    assertThat(names(machine.read().jars())).containsExactly("base-1");
    machine.write(
        "../pom.xml", pom("c:course:1", "<packaging>pom</packaging>" + dependencies("x:base:2")));
    Path jar = machine.read().jars().get(0);
    Files.delete(jar);
    assertThat(machine.read().jars())
        .singleElement()
        .satisfies(again -> assertThat(again).hasContent("x:base:2"));
  }

  @Test
  void anExportGivesTheSameAnswersWithNothingElse() throws IOException {
    machine.write(
        "../pom.xml", pom("c:course:1", "<packaging>pom</packaging>" + dependencies("x:lib:1")));
    machine.write(
        "pom.xml", pom("c:hw:1", "<parent>" + Workstation.elements("c:course:1") + "</parent>"));
    Node.Scalar tool = scalars("x:base:2").get(0);
    Projects teachers = machine.projects();
    JavaProject before =
        teachers.read(Optional.of(machine.project), List.of(), machine.diagnostics);
    teachers.resolve(tool);
    teachers.exportTo(folder.resolve("export"));

    Workstation other = new Workstation(folder.resolve("other"));
    Files.move(machine.project, other.project);
    Path export = Files.move(folder.resolve("export"), folder.resolve("other/dependencies"));
    Projects graders = other.projects(Map.of("GAVEL_DEPENDENCIES", export.toString()));
    JavaProject after = graders.read(Optional.of(other.project), List.of(), other.diagnostics);
    assertThat(after.modules()).isEqualTo(before.modules());
    assertThat(names(after.jars())).containsExactly("lib-1", "base-1");
    assertThat(after.jars()).allMatch(jar -> jar.startsWith(export));
    assertThat(graders.resolve(tool).get(0)).hasContent("x:base:2");
  }

  @ParameterizedTest
  @CsvSource({
    "**/*Test.java,,a/b/FooTest.java,true",
    "**/*Test.java,,FooTest.java,true",
    "**/*Test.java,,a/TestFoo.java,false",
    "a.b.FooTest,,a/b/FooTest.java,true",
    "Foo*#pops,,a/FooTest.java,true",
    "%regex[.*Spec.*],,a/FooSpec.java,true",
    "!*Slow*,,a/FooSlowTest.java,false",
    "!*Slow*,,a/Foo.java,true",
    ",**/*$*,a/FooTest.java,true",
    ",a/**,a/b/FooTest.java,false",
    ",**/Foo*.class,a/FooTest.java,false"
  })
  void patternsChooseTestClasses(String include, String exclude, String path, boolean runs) {
    assertThat(
            FilePatterns.selectTest(
                Stream.ofNullable(include).toList(), Stream.ofNullable(exclude).toList(), path))
        .isEqualTo(runs);
  }
}

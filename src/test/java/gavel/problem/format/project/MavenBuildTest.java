package gavel.problem.format.project;

import static gavel.problem.format.project.Workstation.dependencies;
import static gavel.problem.format.project.Workstation.elements;
import static gavel.problem.format.project.Workstation.names;
import static gavel.problem.format.project.Workstation.pom;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MavenBuildTest {
  private Workstation machine;

  @BeforeEach
  void publishLibraries(@TempDir Path folder) {
    machine = new Workstation(folder);
    machine.publish("x:base:1");
    machine.publish("x:base:2");
    machine.publish("x:lib:1", "x:base:1", "x:own-tests:1:test");
    machine.write("src/test/java/ATest.java", "");
  }

  private JavaProject read(String body) {
    machine.write("pom.xml", pom("c:hw:1", body));
    return machine.read();
  }

  @Test
  void aPlainPomAsWindowsSavesItGivesMavensDefaults() {
    machine.write(
        "pom.xml", "\uFEFF" + pom("c:hw:1", dependencies("x:lib:1:test")).replace("\n", "\r\n"));
    JavaProject project = machine.read();
    JavaProject.Module module = project.modules().get(0);
    assertThat(names(project.jars())).containsExactly("lib-1", "base-1");
    assertThat(
            List.of(module.sources(), module.resources(), module.tests(), module.testResources()))
        .hasToString(
            "[[src/main/java/], [src/main/resources/], [src/test/java/], [src/test/resources/]]");
    assertThat(module.runs("a/StackTests.java")).isTrue();
    assertThat(module.runs("a/StackSpec.java")).isFalse();
    assertThat(project.release()).isEmpty();
  }

  @Test
  void versionsComeFromParentsBomsAndProfiles() {
    machine.publishBom("x:bom:1", "x:lib:1", "x:base:2");
    machine.publishPom(
        "x:parent:1", "<packaging>pom</packaging><properties><bom>1</bom></properties>");
    JavaProject project =
        read(
            """
        <parent>%s</parent>
        <dependencyManagement><dependencies>
          <dependency>%s<type>pom</type></dependency>
        </dependencies></dependencyManagement>
        <profiles><profile><id>usual</id>
          <activation><activeByDefault>true</activeByDefault></activation>%s
        </profile></profiles>
        """
                .formatted(
                    elements("x:parent:1"),
                    elements("x:bom:${bom}:import"),
                    dependencies("x:lib")));
    assertThat(names(project.jars())).containsExactly("lib-1", "base-2");
  }

  @Test
  void modulesNeedNoInstallAndShareOneClassPath() {
    String parent = "<parent>" + elements("c:all:1-SNAPSHOT") + "</parent>";
    machine.write(
        "pom.xml",
        pom(
            "c:all:1-SNAPSHOT",
            "<packaging>pom</packaging><modules><module>app</module><module>core</module></modules>"));
    machine.write("app/pom.xml", pom("c:app", parent + dependencies("c:core:1-SNAPSHOT")));
    machine.write("core/pom.xml", pom("c:core", parent + dependencies("x:lib:1")));
    machine.write("app/src/test/java/AppTest.java", "");
    assertThat(machine.read().modules())
        .extracting(JavaProject.Module::folder)
        .containsExactly("app/");
    machine.write("core/src/main/java/Core.java", "");
    assertThat(machine.read().modules())
        .extracting(JavaProject.Module::folder)
        .containsExactly("app/", "core/");
    assertThat(names(machine.read().jars())).containsExactly("lib-1", "base-1");
  }

  @Test
  void jarsAndRepositoriesInTheProjectAreUsed() {
    machine.write("lib/own.jar", "");
    machine.write("repo/y/kept/1/kept-1.jar", "");
    assertThat(
            names(
                read("""
        <repositories><repository><id>here</id><url>${project.baseUri}repo</url></repository></repositories>
        <dependencies>
          <dependency>%s<systemPath>${basedir}/lib/own.jar</systemPath></dependency>
          <dependency>%s</dependency>
        </dependencies>
        """
                        .formatted(elements("y:own:1:system"), elements("y:kept:1")))
                    .jars()))
        .containsExactly("own", "kept-1");
  }

  @Test
  void pluginsGiveFoldersPatternsAndOptions() {
    machine.write("test/ATest.java", "");
    JavaProject project =
        read(
            """
        <properties><maven.compiler.source>1.8</maven.compiler.source><late>-Dlate=1</late></properties>
        <build>
          <sourceDirectory>src</sourceDirectory><testSourceDirectory>test</testSourceDirectory>
          <pluginManagement><plugins><plugin><artifactId>maven-compiler-plugin</artifactId><configuration>
            <parameters>true</parameters>
            <compilerArgs><arg>-Werror</arg><arg>--enable-preview</arg></compilerArgs>
          </configuration></plugin></plugins></pluginManagement>
          <plugins><plugin><artifactId>maven-surefire-plugin</artifactId><configuration>
            <argLine>@{argLine} @{late} ${jacoco.agent} -Xmx1g -javaagent:mockito.jar -Dwords="a b"
              --add-opens java.base/java.lang=app --add-modules javafx.controls</argLine>
            <systemPropertyVariables><data>${basedir}/data</data></systemPropertyVariables>
            <includes><include>**/*Spec.java</include></includes>
            <groups>fast, a &amp; b</groups><excludedGroups>slow</excludedGroups>
          </configuration></plugin>
          <plugin><groupId>org.codehaus.mojo</groupId><artifactId>build-helper-maven-plugin</artifactId>
            <executions><execution><goals><goal>add-test-source</goal></goals>
              <configuration><sources><source>more</source></sources></configuration>
            </execution></executions>
          </plugin></plugins>
        </build>
        """);
    assertThat(project.modules())
        .containsExactly(
            new JavaProject.Module(
                "",
                List.of("src/"),
                List.of("src/main/resources/"),
                List.of("test/", "more/"),
                List.of("src/test/resources/"),
                List.of("**/*Spec.java"),
                List.of("**/*$*"),
                List.of("fast", "a & b"),
                List.of("slow")));
    assertThat(project.compilerFlags()).containsExactly("--enable-preview", "-parameters");
    assertThat(project.jvmOptions())
        .containsExactly(
            "-Dlate=1",
            "-Dwords=a b",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "-Ddata=./data");
    assertThat(project.release()).hasValue(8);
  }

  @ParameterizedTest
  @CsvSource({
    "junit-jupiter-api,4.13,3.2.5,true",
    "junit-jupiter,4.13,3.2.5,false",
    "junit-jupiter,4.13,3.6.0,true",
    "junit-jupiter,4.10,3.6.0,false"
  })
  void junitIsCompletedAsSurefireDoes(
      String jupiter, String junit4, String surefire, boolean vintage) {
    machine.publishJUnit();
    List<String> jars =
        names(
            read(dependencies("org.junit.jupiter:" + jupiter + ":5.9.0", "junit:junit:" + junit4)
                    + "<build><plugins><plugin>"
                    + elements("org.apache.maven.plugins:maven-surefire-plugin:" + surefire)
                    + "</plugin></plugins></build>")
                .jars());
    assertThat(jars).contains("junit-platform-launcher-1.9.0", "junit-jupiter-engine-5.9.0");
    assertThat(jars.contains("junit-vintage-engine-5.9.0")).isEqualTo(vintage);
  }

  @Test
  void junit4AloneGetsNothingMore() {
    machine.publishJUnit();
    assertThat(names(read(dependencies("junit:junit:4.13")).jars())).containsExactly("junit-4.13");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      <name></nome>                                            | not valid XML: end tag name </nome>
      <build><sourceDirectory>../s</sourceDirectory></build>   | leads outside
      <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><configuration><argLine>-javaagent:jmockit.jar</argLine></configuration></plugin></plugins></build> | -javaagent
      <packaging>pom</packaging><modules><module>../m</module></modules> | leads outside
      <packaging>pom</packaging><modules><module>m</module></modules>    | the module 'm' has no pom.xml
      <parent>GA<version>9</version></parent>                  | x:lib:9 cannot be resolved: it was not found in campus
      <dependencies><dependency>GA</dependency></dependencies> | 'dependencies.dependency.version' for
      <dependencies><dependency>GA<version>9</version></dependency></dependencies> | x:lib:9 cannot be resolved
      """)
  void aFaultIsGivenWithItsLine(String body, String message) {
    assertThatThrownBy(() -> read(body.replace("GA", elements("x:lib"))))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(machine.project.resolve("pom.xml") + ":2: ")
        .hasMessageContaining(message)
        .hasMessageNotContaining("\n");
  }

  @Test
  void aSourceFolderThatBecomesALinkToTheOutsideIsRefused() throws IOException {
    read("");
    Files.createSymbolicLink(
        machine.project.resolve("src/main"), machine.project.resolveSibling("home"));
    assertThatThrownBy(machine::read).hasMessageContainingAll("leads outside", "through a link");
  }
}

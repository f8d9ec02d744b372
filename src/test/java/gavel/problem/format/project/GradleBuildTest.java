package gavel.problem.format.project;

import static gavel.problem.format.project.Workstation.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradleBuildTest {
  private Workstation machine;

  @BeforeEach
  void publishLibraries(@TempDir Path folder) {
    machine = new Workstation(folder);
    machine.publish("x:base:1");
    machine.publish("x:base:2");
    machine.publish("x:lib:1", "x:base:2");
    machine.publish("x:lib:0");
    machine.publish("x:top:1", "x:lib:1");
    machine.publishPom(
        "x:all:1", "<packaging>pom</packaging>" + Workstation.dependencies("x:base:1"));
    machine.publishBom("x:bom:1", "x:base:1");
    machine.publishBom("x:bom:2", "x:base:2");
    machine.write("src/test/java/ATest.java", "");
  }

  private JavaProject read(String script) {
    machine.write("build.gradle", script);
    return machine.read();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      implementation 'x:base:1'                                          | base-1
      testImplementation group: 'x', name: 'base', version: '1'          | base-1
      api(group = "x", name = "base", version = "1")                     | base-1
      "api"("x", "base", "1")                                            | base-1
      compile([group: 'x', name: 'lib', version: '1'], [group: 'x', name: 'base', version: '2']) | lib-1 base-2
      def v = '1'; api "x:base:$v"                                       | base-1
      val v: String = "1"; api("x:base:" + v)                            | base-1
      api "x:base:${versions.base}"                                      | base-1
      val two: String by project; api("x:base:${property("two")}")       | base-2
      api "x:base:${rootProject.ext.early}"                              | base-1
      api 'x:base:1'; api 'x:lib:1'                                      | lib-1 base-2
      api 'x:all:1'                                                      | base-1
      api 'x:lib:0'; api 'x:top:1'                                       | top-1 lib-1 base-2
      api('x:lib:1') { exclude group: 'x', module: 'base' }              | lib-1
      api('x:lib:1') { transitive = false }                              | lib-1
      api platform('x:bom:1'); api 'x:base'                              | base-1
      api platform('x:bom:2'); api 'x:base:1'                            | base-2
      api enforcedPlatform('x:bom:1'); api 'x:base:2'                    | base-1
      constraints { api 'x:base:2' }; api 'x:base'                       | base-2
      api files('lib/a.jar', "$projectDir/lib/gone.jar")                 | a
      api fileTree(dir: 'lib', include: ['*.jar'])                       | a
      api(fileTree(mapOf("dir" to "lib", "exclude" to listOf("a.jar")))) | b
      checkstyle 'x:gone:1'; /* api 'x:gone:1' */ api 'x:base:1' // api 'x:gone:1' | base-1
      """)
  void writtenDependenciesAreRead(String line, String jars) {
    machine.write("gradle.properties", "\uFEFFtwo = 2 \r\n");
    machine.write("lib/a.jar", "");
    machine.write("lib/deep/b.jar", "");
    String script =
        """
        \uFEFFbuildscript {
          ext { early = '1' }
          dependencies { classpath 'x:gone:1' }
        }
        ext.versions = [base: '1']
        def quote = ~/['"]/
        dependencies
        {
          %s
        }
        """
            .formatted(line)
            .replace("\n", "\r\n");
    assertThat(names(read(script).jars())).containsExactly(jars.split(" ", -1));
  }

  @Test
  void aProjectFromGradleInitIsRead() {
    machine.publishJUnit();
    machine.write("settings.gradle.kts", "rootProject.name = \"hw\"\ninclude(\"app\")");
    machine.write(
        "gradle/libs.versions.toml",
        """
        [versions]
        junit-jupiter = "5.9.0"
        [libraries]
        x-lib = { group = "x", name = "lib", version = "1" }
        junit-jupiter = { module = "org.junit.jupiter:junit-jupiter", version.ref = "junit-jupiter" }
        [bundles]
        usual = ["x-lib"]
        """);
    machine.write("app/src/main/java/App.java", "");
    machine.write(
        "app/build.gradle.kts",
        """
        plugins { `java-library` }
        dependencies {
            testImplementation(libs.junit.jupiter)
            testRuntimeOnly("org.junit.platform:junit-platform-launcher")
            testImplementation("junit:junit:4.13")
            implementation(libs.bundles.usual)
        }
        java { toolchain { languageVersion = JavaLanguageVersion.of(21) } }
        tasks.named<Test>("test") { useJUnitPlatform { excludeTags("slow") } }
        """);
    JavaProject project = machine.read();
    assertThat(project.modules().get(1).sources()).containsExactly("app/src/main/java/");
    assertThat(project.modules().get(1).excludedTags()).containsExactly("slow");
    assertThat(project.release()).hasValue(21);
    assertThat(names(project.jars()))
        .contains("junit-jupiter-5.9.0", "junit-platform-launcher-1.9.0", "lib-1")
        .doesNotContain("junit-vintage-engine-5.9.0");
  }

  @Test
  void subprojectsInheritBlocksAndConventions() {
    machine.publishJUnit();
    machine.write(
        "settings.gradle", "include 'a',\n  ':deep:b'\nproject(':a').projectDir = file('first')");
    machine.write("first/code/A.java", "");
    machine.write("deep/b/code/B.java", "");
    machine.write(
        "deep/b/build.gradle", "plugins { id 'course.java' }\ndependencies { api project(':a') }");
    machine.write(
        "buildSrc/src/main/groovy/course.java.gradle",
        "testing { suites { test { useJUnitJupiter('5.9.0') } } }");
    JavaProject project =
        read(
            """
        ext.one = 1
        subprojects { sourceSets.main.java.srcDirs = ['code'] }
        project(':a') { dependencies { api "x:base:$one" } }
        """);
    assertThat(project.modules())
        .flatExtracting(JavaProject.Module::sources)
        .containsExactly("src/main/java/", "first/code/", "deep/b/code/");
    assertThat(names(project.jars())).startsWith("base-1", "junit-jupiter-5.9.0");
  }

  @Test
  void tasksGiveFoldersPatternsAndOptions() {
    JavaProject project =
        read(
            """
        sourceCompatibility = JavaVersion.VERSION_1_8
        sourceSets {
          extra { java.setSrcDirs(['more']) }
          test { resources { srcDir file('data') } }
        }
        test.dependsOn extra
        tasks.withType(JavaCompile).configureEach { options.compilerArgs << '-Xlint' << '-parameters' }
        tasks.withType(Test) {
          exclude '**/Slow*'
          jvmArgs '--add-opens', 'java.base/java.io=ALL-UNNAMED', '-Xmx1g'
          systemProperty 'a', true
          systemProperties b: "$projectDir/data"
          systemProperties['c.d'] = '3'
          systemProperty 'e', System.getenv('E')
        }
        tasks.register('other', Test) { systemProperty 'f', '1' }
        """);
    JavaProject.Module module = project.modules().get(0);
    assertThat(module.tests()).containsExactly("src/test/java/", "more/");
    assertThat(module.testResources()).contains("src/test/resources/", "data/");
    assertThat(module.runs("a/Helper.java")).isTrue();
    assertThat(module.runs("a/SlowTest.java")).isFalse();
    assertThat(project.compilerFlags()).containsExactly("-parameters");
    assertThat(project.jvmOptions())
        .containsExactly(
            "--add-opens=java.base/java.io=ALL-UNNAMED", "-Da=true", "-Db=./data", "-Dc.d=3");
    assertThat(project.release()).hasValue(8);
  }

  @Test
  void springBootAndJavaFxPluginsSupplyWhatTheScriptLeavesOut() {
    machine.publishBom(
        "org.springframework.boot:spring-boot-dependencies:3.0.0", "x:lib:1", "x:base:1");
    machine.publish("org.openjfx:javafx-base:17");
    assertThat(
            names(
                read("""
        plugins { id 'org.springframework.boot' version '3.0.0' }
        javafx { version = '17'; modules = ['javafx.base'] }
        dependencies { implementation 'x:lib' }
        """)
                    .jars()))
        .containsExactly("lib-1", "base-1", "javafx-base-17");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "api \"x:base:$unknown\"",
        "api kotlin('test')",
        "if (a) { api 'x:base:1' }",
        "['x:base:1'].each { api it }"
      })
  void aLineThatCannotBeReadIsAnErrorUntilDependenciesAreStated(String line) {
    String place = machine.project.resolve("build.gradle") + ":2: ";
    assertThatThrownBy(() -> read("dependencies {\n" + line + "\n}"))
        .hasMessage(
            place
                + "cannot read '"
                + line
                + "' without running Gradle; 'dependencies' in a problem.yaml can state it, as group:artifact:version");
    assertThat(names(machine.read("x:base:2").jars())).containsExactly("base-2");
    assertThat(machine.diagnostics.warnings())
        .singleElement()
        .asString()
        .startsWith(place + "cannot read");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      dependencies { api 'x:base' }          | cannot tell the version of x:base
      dependencies { api 'x:base:9' }        | x:base:9 cannot be resolved
      dependencies { api platform('x:b:9') } | x:b:9 cannot be resolved
      dependencies { api 'x:base:1 }         | this ' is never closed
      dependencies {                         | this { is never closed
      }                                      | this } closes nothing
      sourceSets.main.java.srcDir '../src'   | leads outside
      test.jvmArgs '-javaagent:' + mockit()  | -javaagent
      """)
  void aFaultIsGivenWithItsLine(String line, String message) {
    assertThatThrownBy(() -> read("/* a\n */\n" + line))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(machine.project.resolve("build.gradle") + ":3: ")
        .hasMessageContaining(message);
  }

  @Test
  void aVersionEndingInPlusTakesTheHighestThatFits() {
    machine.publish("x:grown:1.10");
    machine.write(
        "../remote/x/grown/maven-metadata.xml",
        """
        <metadata><versioning><versions>
          <version>1.9</version><version>1.10</version><version>2.0</version>
        </versions></versioning></metadata>
        """);
    machine.publish("x:grown:1.9");
    assertThat(names(read("dependencies { api 'x:grown:1.+' }").jars()))
        .containsExactly("grown-1.10");
  }

  @Test
  void aJarAddedToAFileTreeIsNoticed() {
    assertThat(read("dependencies { api fileTree('lib') }").jars()).isEmpty();
    machine.write("lib/new.jar", "");
    assertThat(names(machine.read().jars())).containsExactly("new");
  }
}

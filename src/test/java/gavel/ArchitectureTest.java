package gavel;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import gavel.base.yaml.Yaml;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.run.machine.Machine;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  /** From the top down, as docs/architecture.md lists them. */
  private static final List<String> LAYERS =
      List.of(
          "cli", "server", "junit", "batch", "report", "course", "author", "judge", "problem",
          "run", "source", "base", "guest");

  private static final JavaClasses GAVEL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("gavel");

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "gavel." + layer + "..").toArray(String[]::new);
  }

  @Test
  void aPackageImportsOnlyPackagesBelowIt() {
    classes().should().resideInAnyPackage(packages(LAYERS)).check(GAVEL);
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(layer, layer + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(0, layer)))
          .check(GAVEL);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "picocli..,cli",
    "io.javalin..,server.web",
    "com.nimbusds..,server.web",
    "org.flywaydb..,server.store",
    "com.github.kagkarlsson..,server.work",
    "org.apache.commons.exec..,run.sandbox",
    "com.sun.jna..,run.sandbox",
    "org.objectweb.asm..,run",
    "com.google.re2j..,problem"
  })
  void aLibraryHasOneUser(String library, String user) {
    noClasses()
        .that()
        .resideOutsideOfPackage("gavel." + user + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(GAVEL);
  }

  @Test
  void junitIsNeededOnlyWhereItIsOnTheClassPath() {
    noClasses()
        .that()
        .resideOutsideOfPackages("gavel.junit", "gavel.guest.junit")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.junit..", "org.opentest4j..", "gavel.guest.junit")
        .check(GAVEL);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("gavel.(**)").should().beFreeOfCycles().check(GAVEL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run.java", "run.command", "run.sandbox.linux", "run.sandbox.user"})
  void onlyTheMachineKnowsTheKindsOfBuilderAndSandbox(String kind) {
    noClasses()
        .that()
        .resideOutsideOfPackages("gavel.run.machine", "gavel." + kind + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("gavel." + kind + "..")
        .check(GAVEL);
  }

  @Test
  void guestsNeedOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("gavel.guest")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "gavel.guest", "java..", "javax..", "com.sun.source..", "org.jspecify.annotations")
        .check(GAVEL);
  }

  @Test
  void onlyTheSandboxStartsProcessesAndOnlyMainExitsOrPrints() {
    noClasses()
        .that()
        .resideOutsideOfPackage("gavel.run.sandbox..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class)
        .check(GAVEL);
    noClasses()
        .that()
        .resideOutsideOfPackage("gavel.guest..")
        .and()
        .doNotHaveFullyQualifiedName("gavel.cli.Main")
        .should()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(GAVEL);
  }

  @Test
  void problemsAreReadWithoutRunningAnything() {
    noClasses()
        .that()
        .resideInAnyPackage("gavel.problem..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("gavel.run..")
        .check(GAVEL);
    noClasses()
        .that()
        .resideInAPackage("gavel.problem")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Files.class, Yaml.class)
        .check(GAVEL);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"gavel.judge.kind.unit", "gavel.judge.kind.compiles", "gavel.judge.kind.style"})
  void onlyTheGraderKnowsTheKindsOfTest(String kind) {
    noClasses()
        .that()
        .resideOutsideOfPackage(kind)
        .and()
        .doNotBelongToAnyOf(Grader.class)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(kind)
        .check(GAVEL);
  }

  @Test
  void partsAreHandedWhatTheyNeedAndNotTheWholeMachine() {
    noClasses()
        .that()
        .resideOutsideOfPackage("gavel.cli")
        .and()
        .doNotBelongToAnyOf(Grader.class, Machine.class)
        .and()
        .resideOutsideOfPackages("gavel.batch", "gavel.server")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Machine.class)
        .check(GAVEL);
  }

  @Test
  void reportsGradeNothing() {
    noClasses()
        .that()
        .resideInAPackage("gavel.report..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Grader.class, PreparedProblem.class)
        .check(GAVEL);
  }
}

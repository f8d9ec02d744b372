package gavel.testing;

import gavel.base.Cancellation;
import gavel.judge.GradeOptions;
import gavel.judge.Graders;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.problem.format.Catalog;
import gavel.run.Build;
import gavel.run.Program;
import gavel.run.machine.Machine;
import gavel.run.machine.Settings;
import gavel.source.BuildInput;
import gavel.source.Language;
import gavel.source.Source;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Machines for tests, and short ways to build and grade on them. */
public final class Bench {
  private Bench() {}

  /** {@code variables} are names and values in turn, added to the default environment. */
  public static Machine open(String sandbox, boolean fresh, String... variables) {
    Map<String, String> environment = new HashMap<>(Cli.defaultEnvironment());
    for (int i = 0; i < variables.length; i += 2) {
      environment.put(variables[i], variables[i + 1]);
    }
    return new Machine(
        new Settings(environment, sandbox, OptionalInt.empty(), fresh, Optional.empty()));
  }

  /** Skips the test if the language is not installed. */
  public static Source source(Machine machine, String name, String text) {
    Language language = machine.toolchains().languages().forFile(name).orElseThrow();
    Tools.require(
        machine.toolchains().isInstalled(language), language.name() + " is not installed");
    return Source.of(name, language, text);
  }

  public static void requireLandlock() {
    try (Machine machine = open("auto", false)) {
      Tools.require(machine.sandbox().name().equals("landlock"), "this machine offers no Landlock");
    }
  }

  public static Catalog catalog(Path base, Machine machine) {
    return Graders.on(machine, notice -> {}).catalog(base);
  }

  public static Build build(Machine machine, Source source) {
    return machine.toolchains().build(BuildInput.alone(source), Cancellation.NEVER);
  }

  public static Program buildTool(Machine machine, Source source) {
    return machine.toolchains().buildTool("test program", BuildInput.alone(source));
  }

  public static GradeResult grade(PreparedProblem problem, Source source, GradeOptions options) {
    return problem.grade(problem.problem().asSubmission(source), options);
  }
}

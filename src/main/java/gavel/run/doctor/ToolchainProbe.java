package gavel.run.doctor;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.run.Program;
import gavel.run.Run;
import gavel.run.machine.Toolchains;
import gavel.source.BuildInput;
import gavel.source.Language;

/** Builds and runs each language's smallest program. */
public final class ToolchainProbe {
  private static final Limits LIMITS = Limits.TOOL.withTime(ProtectionProbe.LIMITS.time());

  private ToolchainProbe() {}

  public static Observation probe(Language language, Toolchains toolchains) {
    if (!toolchains.isInstalled(language)) {
      return new Observation(language.name(), false, toolchains.absence(language));
    }
    if (language.tool().hello().isEmpty()) {
      return new Observation(
          language.name(), true, toolchains.describe(language) + " (not tried: it has no 'hello')");
    }
    try (Program program =
            toolchains.buildTool("trial program", BuildInput.alone(language.helloSource()));
        Run run = program.runOnce(LIMITS)) {
      return run.succeeded() && run.output().text().strip().equals("ok")
          ? new Observation(language.name(), true, toolchains.describe(language))
          : new Observation(
              language.name(),
              false,
              "a trial program " + run.ending().describe(LIMITS) + ": " + run.errors().strip());
    } catch (JudgeException e) {
      return new Observation(language.name(), false, e.reason());
    }
  }
}

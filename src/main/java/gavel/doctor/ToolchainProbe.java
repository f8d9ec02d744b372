package gavel.doctor;

import gavel.core.JudgeException;
import gavel.language.Language;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Request;
import gavel.program.Run;
import gavel.program.Runner;
import gavel.store.Data;
import gavel.workbench.Workbench;

/** Builds and runs each language's smallest program. */
public final class ToolchainProbe {
  private static final Limits LIMITS = Limits.TOOL.withTime(ProtectionProbe.LIMITS.time());

  private ToolchainProbe() {}

  public static Observation probe(Language language, Workbench workbench) {
    if (!workbench.isInstalled(language)) {
      return new Observation(language.name(), false, workbench.absence(language));
    }
    if (language.hello().isEmpty()) {
      return new Observation(
          language.name(), true, workbench.describe(language) + " (not tried: it has no 'hello')");
    }
    try (Program program = workbench.buildTool("trial program", language.helloSource());
        Runner runner = program.open(LIMITS);
        Run run = runner.runFresh(Request.of(Data.EMPTY))) {
      return run.succeeded() && run.output().text().strip().equals("ok")
          ? new Observation(language.name(), true, workbench.describe(language))
          : new Observation(
              language.name(),
              false,
              "a trial program " + run.ending().describe(LIMITS) + ": " + run.errors().strip());
    } catch (JudgeException e) {
      return new Observation(language.name(), false, e.reason());
    }
  }
}

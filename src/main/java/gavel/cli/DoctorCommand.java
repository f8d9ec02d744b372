package gavel.cli;

import gavel.core.JudgeException;
import gavel.core.Parallel;
import gavel.doctor.Observation;
import gavel.doctor.ProtectionProbe;
import gavel.doctor.ToolchainProbe;
import gavel.engine.Engine;
import gavel.language.Language;
import gavel.program.Limits;
import gavel.report.DoctorReport;
import gavel.workbench.Sandboxes;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "doctor",
    description = "Try each toolchain and each protection, and say how to mend what is missing.")
final class DoctorCommand extends Subcommand {
  private static final String REMEDY =
      "For every protection, use Linux 5.13 or later with Landlock enabled, or be root in a container. On macOS and Windows that means a container or WSL 2: see docs/security.md.";

  /** Missing extras are advice. Only a machine that cannot grade Java fails. */
  @Override
  int run(Engine engine) throws IOException {
    engine.noticeIfUncontained();
    List<Language> known = engine.workbench().languages().all();
    List<Observation> languages =
        new ArrayList<>(List.of(ToolchainProbe.probe(known.get(0), engine.workbench())));
    boolean javaWorks = languages.get(0).works();
    List<Observation> protections =
        javaWorks ? ProtectionProbe.probe(engine.workbench()) : List.of();
    String sandbox = engine.workbench().sandbox().name();
    // Last, as a toolchain that other users cannot reach ends the containment by users.
    languages.addAll(
        Parallel.map(
            known.subList(1, known.size()),
            engine.workbench().jobs(Limits.TOOL),
            language -> ToolchainProbe.probe(language, engine.workbench())));
    Path cache = engine.workbench().cache().root();
    boolean writable = engine.workbench().cache().isWritable();
    List<Observation> storage =
        List.of(
            new Observation(
                "cache",
                writable,
                cache
                    + (writable
                        ? ""
                        : " cannot be written, so nothing is reused; set GAVEL_CACHE")));
    PrintStream out = console().out();
    DoctorReport report = new DoctorReport(sandbox, languages, protections, storage);
    if (common.json()) {
      out.println(report.json());
    } else {
      out.print(report.text());
      if (!protections.stream().allMatch(Observation::works)) {
        out.println("\n" + whyUncontained(engine) + REMEDY);
      }
    }
    return javaWorks ? ExitCode.OK : ExitCode.JUDGE_ERROR;
  }

  private static String whyUncontained(Engine engine) {
    try {
      Sandboxes.open(
              Sandboxes.LANDLOCK,
              engine.workbench().settings().environment(),
              engine.workbench().scratch())
          .close();
      return "";
    } catch (JudgeException e) {
      return "Here, " + e.reason() + ".\n";
    }
  }
}

package gavel.cli;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.Parallel;
import gavel.judge.Grader;
import gavel.report.DoctorReport;
import gavel.run.doctor.Observation;
import gavel.run.doctor.ProtectionProbe;
import gavel.run.doctor.ToolchainProbe;
import gavel.run.machine.Sandboxes;
import gavel.source.Language;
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

  /** Fails only if Java cannot be graded. Anything else that is missing is reported as advice. */
  @Override
  int run(Grader grader) throws IOException {
    grader.noticeIfUncontained();
    List<Language> known = grader.languages().all();
    List<Observation> languages =
        new ArrayList<>(List.of(ToolchainProbe.probe(known.get(0), grader.machine().toolchains())));
    boolean javaWorks = languages.get(0).works();
    List<Observation> protections =
        javaWorks
            ? ProtectionProbe.probe(grader.machine().toolchains(), grader.machine().scratch())
            : List.of();
    String sandbox = grader.machine().sandbox().name();
    // These come last: the 'user' sandbox gives up once it meets a toolchain that other users
    // cannot reach.
    languages.addAll(
        Parallel.map(
            known.subList(1, known.size()),
            grader.machine().cores().jobs(Limits.TOOL),
            language -> ToolchainProbe.probe(language, grader.machine().toolchains())));
    Path cache = grader.machine().cache().root();
    boolean writable = grader.machine().cache().isWritable();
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
        out.println("\n" + whyUncontained(grader) + REMEDY);
      }
    }
    return javaWorks ? ExitCode.OK : ExitCode.JUDGE_ERROR;
  }

  private static String whyUncontained(Grader grader) {
    try {
      Sandboxes.open(
              Sandboxes.LANDLOCK,
              grader.machine().settings().environment(),
              grader.machine().scratch())
          .close();
      return "";
    } catch (JudgeException e) {
      return "Here, " + e.reason() + ".\n";
    }
  }
}

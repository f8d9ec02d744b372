package gavel.run.unit;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.guest.CrashReport;
import gavel.guest.TestEvent;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.GuestServer;
import gavel.run.Suite;
import gavel.run.sandbox.Execution;
import gavel.source.SourceLine;
import java.util.Optional;

/** What is particular to a language about the process that runs its tests. */
public interface TestProcess {
  /** Starts a guest that reads a {@link gavel.guest.TestSelection}. */
  GuestServer start(Suite suite, Limits limits);

  /**
   * How a guest ended that stopped answering.
   *
   * @throws JudgeException if the machine is at fault
   */
  Ending endingOf(GuestServer dead, Execution execution, Limits limits);

  Ending endingOf(CrashReport thrown);

  /** The innermost line of the program in a stack trace. */
  Optional<SourceLine> programLine(CrashReport thrown);

  Optional<SourceLine> testLine(CrashReport thrown);

  /** For an event of the kind {@link TestEvent.Kind#UNCOMPILED}. */
  Build.Failed compileFailure(TestEvent event);
}

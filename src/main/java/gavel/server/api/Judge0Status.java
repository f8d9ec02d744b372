package gavel.server.api;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.server.store.RunOutcome;
import gavel.server.store.Runs;
import java.util.stream.Stream;

/** Judge0's statuses, in the order of their ids. */
enum Judge0Status {
  QUEUED("In Queue"),
  PROCESSING("Processing"),
  ACCEPTED("Accepted"),
  WRONG("Wrong Answer"),
  TOO_SLOW("Time Limit Exceeded"),
  NOT_BUILT("Compilation Error"),
  SIGSEGV("Runtime Error (SIGSEGV)"),
  SIGXFSZ("Runtime Error (SIGXFSZ)"),
  SIGFPE("Runtime Error (SIGFPE)"),
  SIGABRT("Runtime Error (SIGABRT)"),
  NOT_ZERO("Runtime Error (NZEC)"),
  OTHER("Runtime Error (Other)"),
  FAULT("Internal Error"),
  NOT_EXECUTABLE("Exec Format Error");

  private final String description;

  Judge0Status(String description) {
    this.description = description;
  }

  @SuppressWarnings("EnumOrdinal") // The order is the protocol's.
  int id() {
    return ordinal() + 1;
  }

  ObjectNode json() {
    return JsonNodeFactory.instance.objectNode().put("id", id()).put("description", description);
  }

  static Judge0Status of(Runs.Run run) {
    if (run.outcome().isEmpty()) {
      return run.isRunning() ? PROCESSING : QUEUED;
    }
    if (!(run.outcome().get() instanceof RunOutcome.Ran ran)) {
      return run.outcome().get() instanceof RunOutcome.NotBuilt ? NOT_BUILT : FAULT;
    }
    if (ran.limit().isPresent()) {
      return switch (ran.limit().get()) {
        case CPU_TIME, WALL_TIME -> TOO_SLOW;
        case OUTPUT, SCRATCH -> SIGXFSZ;
        case MEMORY, TASKS -> OTHER;
      };
    }
    if (ran.crash().isPresent()) {
      return Stream.of(values())
          .filter(status -> status.name().equals(ran.crash().get()))
          .findFirst()
          .orElse(OTHER);
    }
    return ran.exitCode().orElseThrow() != 0 ? NOT_ZERO : ran.isWrong() ? WRONG : ACCEPTED;
  }
}

package gavel.server.store;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.Usage;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What came of a {@link RunOrder}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(RunOutcome.Ran.class),
  @JsonSubTypes.Type(RunOutcome.NotBuilt.class),
  @JsonSubTypes.Type(RunOutcome.Fault.class)
})
public sealed interface RunOutcome {
  /**
   * It ran, and ended by exiting, by a crash or at a limit.
   *
   * @param crash the name of a signal or an exception
   * @param remarks why it failed, for people
   * @param isWrong whether it succeeded, with another output than the order expects
   */
  @SuppressWarnings("ArrayRecordComponent") // Outcomes are never compared.
  record Ran(
      OptionalInt exitCode,
      Optional<String> crash,
      Optional<LimitKind> limit,
      List<String> remarks,
      boolean isWrong,
      Usage usage,
      String warnings,
      byte[] output,
      byte[] errors)
      implements RunOutcome {}

  /** The source is at fault. */
  record NotBuilt(String messages, List<String> hints) implements RunOutcome {}

  /** gavel or the machine is at fault. */
  record Fault(String reason) implements RunOutcome {}
}

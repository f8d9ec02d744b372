package gavel.server.store;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.run.Recipe;
import java.time.Duration;
import java.util.Optional;

/** "Build this, and run it on that input." */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(RunOrder.ForAProblem.class),
  @JsonSubTypes.Type(RunOrder.ByRecipe.class)
})
public sealed interface RunOrder {
  /** A student's program, built and limited as their problem has it. */
  record ForAProblem(Drafts.Draft program, String input) implements RunOrder {}

  /**
   * A program from an API's client.
   *
   * @param overtime how long it may go on after its time limit, so that its time can be told
   * @param kept how much of each stream is stored
   * @param repeats how often it runs, unless it fails or prints something else than {@code
   *     expected}
   */
  @SuppressWarnings("ArrayRecordComponent") // Orders are never compared.
  record ByRecipe(
      Recipe recipe,
      byte[] input,
      Limits limits,
      Duration overtime,
      ByteSize kept,
      int repeats,
      Optional<byte[]> expected)
      implements RunOrder {}
}

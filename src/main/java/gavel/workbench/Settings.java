package gavel.workbench;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the user chose.
 *
 * @param sandbox auto, none, or a mechanism's name
 * @param fresh whether every run gets a process of its own
 * @param language as typed, for the submissions that can be in it
 */
public record Settings(
    Map<String, String> environment,
    String sandbox,
    OptionalInt jobs,
    boolean fresh,
    Optional<String> language) {
  public Settings {
    Sandboxes.checkName(sandbox);
  }

  public static Settings defaults(Map<String, String> environment) {
    return new Settings(environment, "auto", OptionalInt.empty(), false, Optional.empty());
  }
}

package gavel.workbench;

import java.util.Map;
import java.util.OptionalInt;

/**
 * What the user chose.
 *
 * @param sandbox auto, none, or a mechanism's name
 * @param fresh whether every run gets a process of its own
 */
public record Settings(
    Map<String, String> environment, String sandbox, OptionalInt jobs, boolean fresh) {
  public Settings {
    Sandboxes.checkName(sandbox);
  }

  public static Settings defaults(Map<String, String> environment) {
    return new Settings(environment, "auto", OptionalInt.empty(), false);
  }
}

package gavel.run.machine;

import gavel.base.BadInputException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the user chose.
 *
 * @param sandbox auto, none, or a mechanism's name
 * @param fresh whether every run gets a process of its own
 * @param language the user's --language, for the submissions that can be in it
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

  /** As {@code --jobs}: how many programs may run at once, for all callers together. */
  public Settings withJobs(int count) {
    if (count < 1) {
      throw new BadInputException("at least one program must be allowed to run, not " + count);
    }
    return new Settings(environment, sandbox, OptionalInt.of(count), fresh, language);
  }

  /** As {@code --sandbox}. */
  public Settings withSandbox(String name) {
    return new Settings(environment, name, jobs, fresh, language);
  }
}

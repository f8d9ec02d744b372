package gavel.source;

import gavel.base.Os;
import java.util.Map;
import java.util.Optional;

/**
 * How to get a toolchain.
 *
 * @param packages the package's name for each package manager: apt, brew or winget
 */
public record Installation(String advice, Map<String, String> packages) {
  public String on(Os system) {
    String manager =
        switch (system) {
          case MACOS -> "brew";
          case WINDOWS -> "winget";
          case LINUX, OTHER -> "apt";
        };
    String where = manager.equals("apt") ? "Debian and Ubuntu: " : "";
    return advice
        + packageIn(manager)
            .map(name -> " (" + where + manager + " install " + name + ")")
            .orElse("");
  }

  public Optional<String> packageIn(String manager) {
    return Optional.ofNullable(packages.get(manager));
  }
}

package gavel.source;

import java.util.List;
import java.util.OptionalInt;

/**
 * How a problem has the programs of one language built and started.
 *
 * @param flags added to the compiler's
 * @param modules the Python modules that must be installed
 * @param release the version of Java that the problem's project is for
 */
public record BuildOptions(
    List<String> flags, List<String> modules, List<String> jvmOptions, OptionalInt release) {
  public static final BuildOptions NONE =
      new BuildOptions(List.of(), List.of(), List.of(), OptionalInt.empty());

  public BuildOptions {
    flags = List.copyOf(flags);
    modules = List.copyOf(modules);
    jvmOptions = List.copyOf(jvmOptions);
  }

  boolean isEmpty() {
    return flags.isEmpty() && modules.isEmpty() && jvmOptions.isEmpty() && release.isEmpty();
  }
}

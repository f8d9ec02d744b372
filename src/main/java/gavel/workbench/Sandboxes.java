package gavel.workbench;

import gavel.core.BadInputException;
import gavel.core.JudgeException;
import gavel.core.Nearest;
import gavel.sandbox.Sandbox;
import gavel.sandbox.linux.LinuxSandbox;
import gavel.sandbox.linux.LinuxSandbox.UnavailableException;
import gavel.sandbox.portable.PortableTree;
import gavel.store.Scratch;
import java.util.List;
import java.util.Map;

/** Chooses a sandbox by its name, and by what works on this machine. */
public final class Sandboxes {
  public static final String LANDLOCK = LinuxSandbox.LANDLOCK;
  private static final List<String> NAMES = List.of("auto", Sandbox.NONE, LANDLOCK);

  private Sandboxes() {}

  /**
   * {@code auto} gives the best that works here, which may be {@code none}.
   *
   * @throws JudgeException if a named mechanism does not work here, or one that the kernel offers
   *     is obstructed
   */
  public static Sandbox open(String name, Map<String, String> environment, Scratch scratch) {
    checkName(name);
    if (!name.equals(Sandbox.NONE)) {
      try {
        return LinuxSandbox.contained(environment, scratch);
      } catch (UnavailableException e) {
        if (name.equals(LANDLOCK)) {
          throw new JudgeException("the sandbox 'landlock' is unavailable", e);
        }
      }
    }
    try {
      return LinuxSandbox.limitsOnly(scratch);
    } catch (UnavailableException e) {
      return PortableTree.sandbox();
    }
  }

  public static void checkName(String name) {
    if (!NAMES.contains(name)) {
      throw new BadInputException("unknown sandbox '" + name + "'" + Nearest.hint(name, NAMES));
    }
  }
}

package gavel.run.machine;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Nearest;
import gavel.base.Os;
import gavel.base.store.Scratch;
import gavel.run.sandbox.Sandbox;
import gavel.run.sandbox.SandboxTrial;
import gavel.run.sandbox.UnavailableException;
import gavel.run.sandbox.linux.LinuxSandbox;
import gavel.run.sandbox.portable.PortableTree;
import gavel.run.sandbox.posix.PosixLauncher;
import gavel.run.sandbox.user.UserSandbox;
import gavel.run.sandbox.windows.WindowsLauncher;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Chooses a sandbox by its name, and by what works on this machine. */
public final class Sandboxes {
  public static final String LANDLOCK = LinuxSandbox.LANDLOCK;
  private static final List<String> NAMES = List.of("auto", Sandbox.NONE, LANDLOCK, Sandbox.USER);

  private interface Opener {
    Sandbox open() throws UnavailableException;
  }

  private final Scratch scratch;

  /** Makes Linux use the launcher of macOS and gVisor, so that tests can reach it. */
  private final boolean forcesPlainLauncher;

  private Sandboxes(Map<String, String> environment, Scratch scratch) {
    this.scratch = scratch;
    forcesPlainLauncher = !environment.getOrDefault("GAVEL_PLAIN_POSIX", "").isEmpty();
  }

  /**
   * {@code auto} gives the best that works here, which may be {@code none}.
   *
   * @throws JudgeException if a named mechanism does not work here, or the kernel offers one that
   *     cannot be set up
   */
  public static Sandbox open(String name, Map<String, String> environment, Scratch scratch) {
    checkName(name);
    Sandboxes here = new Sandboxes(environment, scratch);
    Opener landlock = here.unlessPlain(() -> LinuxSandbox.contained(environment, scratch));
    try {
      return switch (name) {
        case Sandbox.NONE -> here.limitsOnly();
        case LANDLOCK -> landlock.open();
        case Sandbox.USER -> here.asUsers(Optional.empty());
        default ->
            either(
                    landlock,
                    either(() -> here.asUsers(Optional.of(here::limitsOnly)), here::limitsOnly))
                .open();
      };
    } catch (UnavailableException e) {
      throw new JudgeException("the sandbox '" + name + "' is unavailable", e);
    }
  }

  public static void checkName(String name) {
    if (!NAMES.contains(name)) {
      throw new BadInputException("unknown sandbox '" + name + "'" + Nearest.hint(name, NAMES));
    }
  }

  private Sandbox asUsers(Optional<Supplier<Sandbox>> fallback) throws UnavailableException {
    if (!UserSandbox.isRoot()) {
      throw new UnavailableException("it needs gavel to run as root on Linux");
    }
    PosixLauncher.Filter filter = LinuxSandbox.filterForAccounts(scratch);
    return either(
            unlessPlain(
                () -> UserSandbox.open(LinuxSandbox.forAccounts(scratch), scratch, fallback)),
            either(
                () ->
                    UserSandbox.open(
                        PosixLauncher.open(scratch, Optional.of(filter)), scratch, fallback),
                () ->
                    UserSandbox.open(
                        PosixLauncher.open(scratch, Optional.empty()), scratch, fallback)))
        .open();
  }

  private Sandbox limitsOnly() {
    try {
      return Os.CURRENT == Os.WINDOWS
          ? WindowsLauncher.sandbox()
          : either(
                  unlessPlain(() -> LinuxSandbox.limitsOnly(scratch)),
                  () ->
                      SandboxTrial.tried(
                          Sandbox.NONE, PosixLauncher.open(scratch, Optional.empty()), scratch))
              .open();
    } catch (UnavailableException e) {
      return PortableTree.sandbox();
    }
  }

  private Opener unlessPlain(Opener opener) {
    return () -> {
      if (forcesPlainLauncher) {
        throw new UnavailableException("GAVEL_PLAIN_POSIX is set");
      }
      return opener.open();
    };
  }

  private static Opener either(Opener better, Opener worse) {
    return () -> {
      try {
        return better.open();
      } catch (UnavailableException e) {
        return worse.open();
      }
    };
  }
}

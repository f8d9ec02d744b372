package gavel.cli;

import gavel.base.Parallel;
import gavel.base.Resources;
import java.io.File;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The script that started this JVM, and waits to translate its exit code. */
final class LauncherScript {
  /** Tells gavel's own exit codes from those of a JVM that failed. */
  private static final int EXIT_CODE_OFFSET = 100;

  /** Asks gavel.cmd to build the jar, and to start it again. */
  static final int BUILD_AGAIN = 110;

  private static final Duration TICK = Duration.ofMillis(100);

  private LauncherScript() {}

  static int exitCodeFor(int own) {
    return isPresent() ? EXIT_CODE_OFFSET + own : own;
  }

  /**
   * SIGKILL is the one signal that the script cannot pass on. This JVM then gets another parent.
   */
  static void whenKilled(Runnable action) {
    if (isPresent()) {
      Parallel.daemon(
              () -> {
                Optional<Long> first = parent();
                // A parent that cannot be looked up, as when no file can be opened, is not a parent
                // that has gone.
                do {
                  LockSupport.parkNanos(TICK.toNanos());
                } while (first.isEmpty() || parent().or(() -> first).equals(first));
                action.run();
              })
          .start();
    }
  }

  /**
   * A batch file cannot compare the times of files, so in a checkout gavel.cmd leaves that to the
   * jar.
   */
  static boolean findsTheJarStale() {
    String checkout = System.getProperty("gavel.checkout");
    long built = checkout == null ? 0 : Resources.location().toFile().lastModified();
    return checkout != null
        && Stream.of("pom.xml", "src/main", "problems", "testdata", "submissions")
            .anyMatch(part -> isNewer(new File(checkout, part), built));
  }

  private static boolean isNewer(File file, long than) {
    return file.lastModified() > than
        || Stream.ofNullable(file.listFiles())
            .flatMap(Stream::of)
            .anyMatch(inner -> isNewer(inner, than));
  }

  private static Optional<Long> parent() {
    return ProcessHandle.current().parent().map(ProcessHandle::pid);
  }

  private static boolean isPresent() {
    return Boolean.getBoolean("gavel.launcher");
  }
}

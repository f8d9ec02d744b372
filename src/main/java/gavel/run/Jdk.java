package gavel.run;

import gavel.base.Os;
import gavel.base.Resources;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The JDK that runs gavel, which also runs submissions. */
public final class Jdk {
  private static final Path HOME = Path.of(System.getProperty("java.home"));

  private Jdk() {}

  public static Path java() {
    return HOME.resolve("bin").resolve(Os.CURRENT == Os.WINDOWS ? "java.exe" : "java");
  }

  /** What a JVM has to read. Red Hat's JDK also reads the system's cryptography policy. */
  public static List<Path> files() {
    return Stream.concat(
            Stream.of(Path.of("/etc/crypto-policies"), Path.of("/usr/share/crypto-policies")),
            Stream.of("bin", "lib", "conf", "conf/security/policy", "release")
                .flatMap(part -> Folders.withLinks(HOME.resolve(part)).stream()))
        .toList();
  }

  /** The jar with gavel's classes that run inside a sandbox. */
  public static Data guestJar() {
    return Data.of(Resources.bytes(Jdk.class, "gavel-" + Resources.version() + "-guest.jar"));
  }
}

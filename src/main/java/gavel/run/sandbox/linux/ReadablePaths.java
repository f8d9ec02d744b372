package gavel.run.sandbox.linux;

import gavel.run.sandbox.Command;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What a contained command may read: the system's programs and libraries, and its own files. */
final class ReadablePaths {
  /** Not all of /usr: projects are often kept in /usr/src, and /proc shows other processes. */
  private static final List<String> SYSTEM =
      List.of(
          "/bin",
          "/lib",
          "/lib64",
          "/usr/bin",
          "/usr/include",
          "/usr/lib",
          "/usr/lib64",
          "/usr/libexec",
          "/usr/local/bin",
          "/usr/local/include",
          "/usr/local/lib",
          "/usr/local/lib64",
          "/usr/local/libexec",
          "/usr/share/zoneinfo",
          "/nix/store",
          "/etc/ld.so.cache",
          "/dev/random",
          "/dev/urandom",
          "/dev/zero",
          "/proc/cpuinfo",
          "/proc/meminfo",
          "/proc/stat",
          "/sys/devices/system/cpu");

  /** A readable real path, with everything beneath it. */
  record Grant(Path path, boolean isFolder) {}

  private final Set<Path> secrets = ConcurrentHashMap.newKeySet();
  private final Set<Path> system = new LinkedHashSet<>();

  ReadablePaths() {
    SYSTEM.forEach(path -> real(Path.of(path)).ifPresent(system::add));
  }

  void hide(Path secret) {
    if (secret.getFileSystem().provider().getScheme().equals("file")) {
      real(secret).ifPresent(secrets::add);
    }
  }

  List<Grant> of(Command command) throws IOException {
    Set<Path> roots = new LinkedHashSet<>(system);
    command.readable().forEach(path -> real(path).ifPresent(roots::add));
    List<Grant> grants = new ArrayList<>();
    for (Path root : roots) {
      if (grants.stream().noneMatch(earlier -> root.startsWith(earlier.path()))) {
        addAroundSecrets(root, grants);
      }
    }
    return grants;
  }

  /** Landlock can only grant, so a folder with a secret beneath it is granted entry by entry. */
  private void addAroundSecrets(Path path, List<Grant> grants) throws IOException {
    if (secrets.stream().noneMatch(secret -> secret.startsWith(path) && !secret.equals(path))) {
      grants.add(new Grant(path, Files.isDirectory(path)));
      return;
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
      for (Path entry : entries) {
        if (!secrets.contains(entry) && !Files.isSymbolicLink(entry)) {
          addAroundSecrets(entry, grants);
        }
      }
    }
  }

  static Optional<Path> real(Path path) {
    try {
      return Optional.of(path.toRealPath());
    } catch (IOException absent) {
      return Optional.empty();
    }
  }
}

package gavel.run.sandbox.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.posix.ChildPipes;
import gavel.run.sandbox.posix.OpenFile;
import gavel.run.sandbox.posix.ProcessGroup;
import gavel.run.sandbox.posix.Spawn;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A mount namespace in which /tmp, /var/tmp and /dev/shm are new and empty. Only a process with one
 * thread can make or enter a user namespace, so util-linux does both. The namespace is made outside
 * the sandbox, where mounting is allowed, and ends with its last process.
 */
final class OwnTmp implements Closeable {
  static final List<Path> PLACES =
      Stream.of("/tmp", "/var/tmp", "/dev/shm")
          .flatMap(place -> ReadablePaths.real(Path.of(place)).stream())
          .distinct()
          .toList();

  /**
   * $0 is the run's folder, $1 the places, and the rest what the run may read. Whatever lies in a
   * place is brought back from the working folder, which still is the old one. Landlock allows
   * writing beneath a place, so the mounts must forbid it. The second user namespace takes away the
   * right to change them.
   */
  private static final String MOUNTING =
      """
      set -e; places=$1; shift
      for place in $places; do
        cd $place
        mount -t tmpfs -o size=128m,nr_inodes=16k,nosuid,nodev gavel $place
        for path in "$@" "$0"; do
          case $path in $place/*) old=./${path#$place/} ;; *) continue ;; esac
          if [ -d "$old" ]; then mkdir -p "$path"; elif [ ! -e "$path" ]; then mkdir -p "${path%/*}"; : >"$path"; fi
          mount --no-canonicalize --bind "$old" "$path"
          [ "$path" = "$0" ] || mount -o remount,bind,ro "$path"
        done
      done
      exec unshare --map-user=65534 --map-group=65534 --mount sh -c 'echo; read -r done'
      """;

  /** The namespaces are the descriptors after the gate. */
  private static final List<String> ENTERING =
      List.of(
          "nsenter",
          "--preserve-credentials",
          "--user=/proc/self/fd/4",
          "--mount=/proc/self/fd/5",
          Spawn.SHELL,
          "-c",
          "cd \"$0\" && unset PWD OLDPWD && exec \"$@\" 4<&- 5<&-");

  private final OpenFile link;
  private final int holder;

  /**
   * @throws JudgeException if this machine allows no such namespace
   */
  OwnTmp(Path folder, List<ReadablePaths.Grant> readable) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                Spawn.SHELL,
                "-c",
                "exec unshare --map-root-user --mount sh -c \"$0\" \"$@\"",
                MOUNTING,
                folder.toRealPath().toString(),
                PLACES.stream().map(Path::toString).collect(Collectors.joining(" "))));
    readable.stream()
        .map(ReadablePaths.Grant::path)
        .sorted()
        .forEach(path -> arguments.add(path.toString()));
    OpenFile.Ends ends = OpenFile.socketPair();
    link = ends.reading();
    try (OpenFile far = ends.writing()) {
      holder =
          Spawn.shell(
              arguments,
              Map.of("PATH", "/usr/bin:/bin"),
              List.of(far, far, far),
              0,
              Spawn.Preparation.NONE);
    } catch (IOException e) {
      link.close();
      throw e;
    }
    String complaint = new BufferedReader(new InputStreamReader(link.asInput(), UTF_8)).readLine();
    if (!"".equals(complaint)) {
      close();
      throw new JudgeException(
          "the program writes in /tmp, /var/tmp or /dev/shm, and this server cannot give it those without user namespaces ("
              + complaint
              + "); it can write in the folder that TMPDIR names");
    }
  }

  /** The new places, as gavel can reach them until this is closed. */
  List<Path> places() {
    return PLACES.stream().map(place -> Path.of("/proc/" + holder + "/root" + place)).toList();
  }

  /** Returns the command that starts {@code command} in the namespace. */
  Command enter(Command command, ChildPipes pipes) throws IOException {
    for (String kind : List.of("user", "mnt")) {
      pipes.handOver(OpenFile.open(Path.of("/proc/" + holder + "/ns/" + kind), 0));
    }
    return command.inserting(0, List.of(command.folder().toString())).inserting(0, ENTERING);
  }

  /** Whether the file is in one of the places of a process that has its own. */
  static boolean holds(int process, Path file) throws IOException {
    Object device = Files.getAttribute(file, "unix:dev");
    for (Path place : PLACES) {
      if (device.equals(
          Files.getAttribute(Path.of("/proc/" + process + "/root" + place), "unix:dev"))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() {
    link.close();
    ProcessGroup.await(holder);
  }
}

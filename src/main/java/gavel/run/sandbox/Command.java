package gavel.run.sandbox;

import gavel.base.ByteSize;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A process to start.
 *
 * @param arguments the first is an absolute path
 * @param environment all that the process gets; nothing is inherited
 * @param folder its working folder, and the only place on the machine where it may write
 * @param readable what it may read besides its folder and the system's programs and libraries
 * @param hasOwnTmp whether Landlock's sandbox gives it a /tmp and a /dev/shm of its own, which is
 *     slower
 */
public record Command(
    List<String> arguments,
    Map<String, String> environment,
    Path folder,
    List<Path> readable,
    ProcessQuota quota,
    Role role,
    Spectator spectator,
    boolean hasOwnTmp) {

  /** The kinds of process that a sandbox treats differently. */
  public enum Role {
    /** One run of a program. */
    RUN,
    /**
     * A compiler or build script. Its changes of file modes, owners and times are skipped, not
     * refused.
     */
    BUILD,
    /**
     * A run for another judge's client. It may change the modes, times and lengths of its own
     * files.
     */
    SHELL,
    /** The build of such a run. */
    SHELL_BUILD,
    /** Serves many requests, with a new allowance of time for each. */
    SERVER;

    public boolean builds() {
      return this == BUILD || this == SHELL_BUILD;
    }

    public boolean managesItsFiles() {
      return this == SHELL || this == SHELL_BUILD;
    }
  }

  public Command {
    arguments = List.copyOf(arguments);
    environment = Map.copyOf(environment);
    readable = List.copyOf(readable);
  }

  public Command(
      List<String> arguments,
      Map<String, String> environment,
      Path folder,
      List<Path> readable,
      ProcessQuota quota,
      Role role) {
    this(arguments, environment, folder, readable, quota, role, Spectator.NOBODY, false);
  }

  /** A small command with which gavel finds out whether a way of starting processes works. */
  public static Command trial(List<String> arguments, Path folder) {
    Duration time = Duration.ofSeconds(10);
    ByteSize room = ByteSize.megabytes(64);
    return new Command(
        arguments,
        Map.of("TZ", "UTC"),
        folder,
        List.of(),
        new ProcessQuota(time, time, room, room, room),
        Role.RUN);
  }

  public Command reading(List<Path> more) {
    return new Command(
        arguments,
        environment,
        folder,
        Stream.concat(readable.stream(), more.stream()).toList(),
        quota,
        role,
        spectator,
        hasOwnTmp);
  }

  public Command followedBy(Spectator other) {
    return new Command(arguments, environment, folder, readable, quota, role, other, hasOwnTmp);
  }

  public Command inserting(int position, List<String> words) {
    List<String> all = new ArrayList<>(arguments);
    all.addAll(position, words);
    return withArguments(all);
  }

  public Command without(Predicate<String> unwanted) {
    return withArguments(arguments.stream().filter(unwanted.negate()).toList());
  }

  private Command withArguments(List<String> others) {
    return new Command(others, environment, folder, readable, quota, role, spectator, hasOwnTmp);
  }

  public Command withMore(Duration cpuTime, ByteSize scratch) {
    return new Command(
        arguments,
        environment,
        folder,
        readable,
        quota.plus(cpuTime, scratch),
        role,
        spectator,
        hasOwnTmp);
  }

  public Command withOwnTmp() {
    return new Command(arguments, environment, folder, readable, quota, role, spectator, true);
  }

  public Command asServer(List<String> others) {
    return new Command(others, environment, folder, readable, quota, Role.SERVER);
  }
}

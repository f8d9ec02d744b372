package gavel.server;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.FileTrees;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A PostgreSQL cluster of the tests' own, on loopback. */
final class Postgres implements AutoCloseable {
  private static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

  private final Path programs = programs();
  private final Path folder = Files.createTempDirectory("postgres");
  final int port = freePort();
  private final String addresses;
  private int databases;

  /**
   * It also listens on the {@code links}, which are this machine's ends of networks that the test
   * made.
   */
  Postgres(String... links) throws IOException {
    addresses = String.join(",", Stream.concat(Stream.of("127.0.0.1"), Stream.of(links)).toList());
    if (IS_ROOT) {
      new Shell(folder).run("chown", "postgres", folder);
    }
    run("initdb", "--auth=trust", "--username=gavel", "--encoding=UTF8", "--no-sync", "data");
    for (String link : links) {
      Files.writeString(
          folder.resolve("data/pg_hba.conf"),
          "host all all " + link + "/30 trust\n",
          StandardOpenOption.APPEND);
    }
    start();
  }

  /** Debian keeps the server's programs off the PATH. */
  private static Path programs() {
    return Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
        .flatMap(Stream::of)
        .map(version -> version.toPath().resolve("bin"))
        .filter(bin -> Files.exists(bin.resolve("initdb")))
        .findFirst()
        .orElseGet(() -> Tools.require("initdb").getParent());
  }

  static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  void start() {
    run(
        "pg_ctl",
        "start",
        "-D",
        "data",
        "-l",
        "log",
        "-o",
        "-h " + addresses + " -k '' -p " + port);
  }

  /** As abruptly as a crash. */
  void stop() {
    run("pg_ctl", "stop", "-D", "data", "-m", "immediate");
  }

  /** Returns its name. */
  String newDatabase() {
    run("createdb", "course" + ++databases);
    return "course" + databases;
  }

  String address(String database) {
    return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=gavel";
  }

  /** One of PostgreSQL's programs, in the cluster's folder. */
  void run(String program, String... arguments) {
    List<Object> command =
        new ArrayList<>(
            IS_ROOT
                ? List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups")
                : List.of());
    command.add(programs.resolve(program));
    command.addAll(List.of(arguments));
    try {
      Cli.Result result =
          new Shell(folder)
              .with("PGHOST", "127.0.0.1")
              .with("PGPORT", port)
              .with("PGUSER", "gavel")
              .with("HOME", folder)
              .run(command.toArray());
      assertThat(result.exitCode()).as(result.toString()).isZero();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    stop();
    FileTrees.delete(folder);
  }
}

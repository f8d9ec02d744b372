package gavel.server;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.Grader;
import gavel.run.machine.Settings;
import gavel.server.api.ApiSettings;
import gavel.server.course.CourseFiles;
import gavel.server.store.Database;
import gavel.server.store.People;
import gavel.server.web.OpenId;
import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A small course, and a server for it in this JVM, whose clock the test sets. */
abstract class Campus {
  static final String RIGHT = "print(sum(map(int, input().split())))\n";

  /** Passes all but the hidden test. */
  static final String SMALL = "print(sum(map(int, input().split())) % 1000)\n";

  static final String WRONG = "print(0)\n";

  /** Part of the hidden test's input and of its answer. */
  static final String SECRET = "7654321";

  static final String HOMEWORK = "== hw.yaml\nname: Homework\nproblems: [sum]\n";
  static final String DATED = HOMEWORK + "due: 2030-01-15 23:59 UTC\nlate: {per-day: 10%}\n";
  static final String ROUND = "opens: 2030-01-10 10:00 UTC\ndue: 2030-01-10 15:00 UTC\n";
  static final String CONTEST = HOMEWORK + ROUND + "contest: {freeze: 1h}\n";
  static final String PROBLEM =
      """
      == problems/sum/problem.yaml
      name: Sum
      limits: {time: 5s, memory: 256MB}
      groups:
        - {name: samples, points: 60, tests: [{name: sample, input: "1 2", answer: "3"}]}
        - {name: hidden, points: 40, tests: [{name: large, input: "7654321000 1", answer: "7654321001"}]}
      """;
  static final String COURSE =
      """
      == roster.csv
      username,email
      ann,ann@example.edu
      bob,bob@example.edu
      cy,cy@example.edu
      """
          + PROBLEM
          + HOMEWORK;

  @TempDir Path root;
  final List<String> notices = new CopyOnWriteArrayList<>();
  Optional<OpenId.Settings> openId = Optional.empty();
  ApiSettings apis = ApiSettings.OFF;
  int jobs = 2;
  Server server;
  private Grader grader;
  private volatile Instant now = Instant.parse("2030-01-10T12:00:00Z");

  Path course() {
    return root.resolve("course");
  }

  String database() {
    return Database.in(course().resolve(".gavel"));
  }

  /** {@code changes} is a {@link Tree} that is written over the usual course. */
  void serve(String changes) throws IOException {
    Tools.require("python3");
    Tree.write(course(), COURSE + changes);
    restart();
  }

  void restart() throws IOException {
    stop();
    grader = new Grader(Settings.defaults(Cli.defaultEnvironment()), notices::add);
    InstantSource source = () -> now;
    Clock clock = source.withZone(ZoneOffset.UTC);
    server =
        new Server(
            grader,
            new Server.Settings(
                CourseFiles.at(course(), course().resolve(".gavel")),
                database(),
                "127.0.0.1",
                0,
                Optional.empty(),
                jobs,
                openId,
                apis),
            clock,
            notices::add);
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
      grader.close();
      server = null;
    }
  }

  void setClock(String instant) {
    now = Instant.parse(instant);
  }

  /** Writes a {@link Tree}, and waits until the server has said this of it. */
  void change(String tree, String notice) {
    notices.clear();
    Tree.write(course(), tree);
    await(notice, () -> notices.stream().anyMatch(said -> said.contains(notice)));
  }

  String token(String name) {
    return server.store().people().issue(name, People.Kind.TOKEN);
  }

  User user(String name) {
    return User.withToken(() -> server.url(), token(name));
  }

  User staff(String name) {
    server.store().people().makeStaff(name);
    return user(name);
  }

  User stranger() {
    return new User(() -> server.url(), Map.of());
  }

  /** Sets one field of a student's marks, on a form that showed it as {@code before}. */
  static User.Answer decide(
      User marker, String student, String field, String before, String after) {
    return marker.post(
        "/staff/assignments/hw/students/" + student,
        "before-" + field,
        before,
        "field-" + field,
        after);
  }

  /** The gradebook's cell. */
  static String cell(User staff, String student, String column) {
    List<String> rows =
        staff
            .get("/api/assignments/hw/gradebook.csv")
            .expect(200)
            .text()
            .replace("\ufeff", "")
            .lines()
            .toList();
    int place = List.of(rows.get(0).split(",", -1)).indexOf(column);
    return rows.stream()
        .filter(row -> row.startsWith(student + ","))
        .findFirst()
        .orElseThrow()
        .split(",", -1)[place];
  }

  static void await(String what, BooleanSupplier condition) {
    long end = System.nanoTime() + Duration.ofSeconds(90).toNanos();
    while (!condition.getAsBoolean()) {
      assertThat(System.nanoTime()).withFailMessage("waited in vain for " + what).isLessThan(end);
      LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
    }
  }
}

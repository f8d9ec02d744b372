import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLConnection;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times a server against gavel's other commands, in one run. From the project's folder, on Linux:
 * {@code java -cp target/gavel.jar bench/Serving.java [idle] [rush] [scale] [contest] [JDBC_URL]}. The URL is that of an
 * empty database in a PostgreSQL on this machine, which does nothing else.
 */
public final class Serving implements AutoCloseable {
  private static final Path PROGRAM = Path.of("submissions/paper-pieces/accepted/Bitmask.java");
  private static final HttpClient HTTP = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static Path work;

  private final Path course = Files.createTempDirectory(work, "course");
  private final Process server;
  private final String url;
  private final List<String> tokens;
  private final String staff;
  private int nextTeam = 1;

  private Serving(int students, String database, int jobs) throws Exception {
    this(students, database, jobs, "problems: [paper-pieces]\n");
  }

  private Serving(int students, String database, int jobs, String assignment) throws Exception {
    Files.writeString(course.resolve("hw.yaml"), assignment);
    Files.writeString(course.resolve("roster.csv"),
        IntStream.range(0, students).mapToObj(i -> "s" + i + "\n").collect(Collectors.joining("", "username\n", "")));
    String data = database.isEmpty() ? "--data=" + course.resolve(".gavel") : "--database=" + database;
    server = gavel("serve", course, data, "--port=0", "--jobs=" + jobs).start();
    url = server.inputReader().readLine().replaceAll(".* is at (\\S+);.*", "$1");
    tokens = run("invite", course, data).lines().skip(1).map(row -> row.split(",")[1]).toList();
    staff = run("invite", course, data, "--staff", "tutor").lines().toList().get(1).split(",")[1];
  }

  public static void main(String[] arguments) throws Exception {
    work = Files.createTempDirectory("gavel-bench");
    try {
      run("--version");
      double cold = percentile(times(9, () -> run("grade", "paper-pieces", PROGRAM)), 50);
      System.out.printf("one cold grade: %.0f ms%n", cold);
      for (String part : arguments.length > 0 ? List.of(arguments) : List.of("idle", "rush", "scale", "contest")) {
        switch (part) {
          case "idle" -> idle(cold);
          case "rush" -> rush(cold);
          case "scale" -> scale();
          case "contest" -> contest();
          default -> workers(part);
        }
      }
    } finally {
      new ProcessBuilder("rm", "-rf", work.toString()).start().waitFor();
    }
  }

  private static void idle(double cold) throws Exception {
    try (Serving site = new Serving(1, "", cores())) {
      List<Double> times = new ArrayList<>();
      for (int i = 0; i < 21; i++) {
        Thread.sleep(1000);
        times.addAll(times(1, () -> site.awaitAccepted(site.handIn(0))));
      }
      System.out.printf("idle, upload to result: %.0f ms, %.2f of a cold grade; the first took %.0f ms%n",
          percentile(times, 50), percentile(times, 50) / cold, times.get(0));
    }
  }

  private static void rush(double cold) throws Exception {
    Path download = work.resolve("all.zip");
    Path assignment;
    double served;
    try (Serving site = new Serving(500, "", cores())) {
      ScheduledExecutorService students = Executors.newScheduledThreadPool(50);
      List<Future<List<Double>>> receipts = new ArrayList<>();
      List<Future<List<Double>>> pages = new ArrayList<>();
      long start = System.nanoTime();
      for (int i = 0; i < 500; i++) {
        int student = i;
        receipts.add(students.schedule(() -> times(1, () -> site.handIn(student)), 120L * i, TimeUnit.MILLISECONDS));
        pages.add(students.schedule(() -> times(1, () -> site.get("/assignments/hw", site.tokens.get(student))),
            120L * i + 60, TimeUnit.MILLISECONDS));
      }
      double receipt = percentile(joined(receipts), 99);
      System.out.printf("500 in a minute: 99%% of receipts in %.0f ms, %.2f of a cold grade; 99%% of pages in %.0f ms%n",
          receipt, receipt / cold, percentile(joined(pages), 99));
      students.shutdown();
      site.drain();
      served = (System.nanoTime() - start) / 1e9;
      site.requireFullMarks(500);
      HTTP.send(site.request("/api/assignments/hw/hand-ins.zip", site.staff).build(), HttpResponse.BodyHandlers.ofFile(download));
      assignment = site.course.resolve("hw.yaml");
    }
    double batch = times(1, () -> run("batch", assignment, download, "--out", work.resolve("out"))).get(0) / 1000;
    System.out.printf("drained in %.0f s, batch in %.0f s: %.2f as fast%n", served, batch, batch / served);
  }

  /** One attempt is graded, and its rows are copied until each student has 50. */
  private static void scale() throws Exception {
    for (int students : List.of(200, 2000)) {
      try (Serving site = new Serving(students, "", cores())) {
        site.awaitAccepted(site.handIn(0));
        try (Connection data = DriverManager.getConnection("jdbc:sqlite:" + site.course.resolve(".gavel/gavel.db"))) {
          data.createStatement().executeUpdate("""
              with recursive n(i) as (select 1 union all select i + 1 from n where i + 1 < %d)
              insert into attempts select i + 1, assignment, 's' || (i %% %d), problem, named, received, size, null from n, attempts where id = 1;
              insert into attempt_files select id, name, content from attempts, attempt_files where attempt = 1 and id > 1;
              insert into results select id, r.problem, proposed, version, status, verdict, score, max_score, hidden, language, program, subtasks, content
              from attempts, results r where attempt = 1 and id > 1;""".formatted(students * 50, students));
        }
        int[] turn = {0};
        List<Double> visits = times(1000, () -> {
          int student = turn[0]++ * 7 % students;
          String token = site.tokens.get(student);
          return site.get("/", token) + site.get("/assignments/hw", token) + site.get("/attempts/" + (student + 1), token);
        });
        double report = times(1, () -> site.get("/staff/assignments/hw/report", site.staff)).get(0);
        site.requireFullMarks(students);
        String status = Files.readString(Path.of("/proc/" + site.server.children().findFirst().orElseThrow().pid() + "/status"));
        System.out.printf("%d students: three pages in %.1f ms, the class report in %.0f ms, peak memory %d MB%n", students,
            percentile(visits, 50), report, Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024);
      }
    }
  }

  /** Each team has 30 hand-ins on 12 problems, a third of them accepted. They are copies of one graded attempt's rows. */
  private static void contest() throws Exception {
    StringBuilder round = new StringBuilder("opens: 2001-01-01\ndue: 2099-01-01 23:59 UTC\ncontest: {}\nproblems:\n- {problem: paper-pieces, file: Bitmask.java}\n");
    for (int problem = 1; problem < 12; problem++) {
      round.append("- ").append(Files.writeString(work.resolve("p" + problem + ".yaml"),
          "{name: P, limits: {time: 1s, memory: 64MB}, tests: [{input: a, answer: b}]}")).append('\n');
    }
    for (int teams : List.of(100, 1000)) {
      try (Serving site = new Serving(teams, "", cores(), round.toString());
          Connection data = DriverManager.getConnection("jdbc:sqlite:" + site.course.resolve(".gavel/gavel.db"))) {
        site.awaitAccepted(site.handIn(0));
        data.createStatement().executeUpdate("""
            with recursive n(i) as (select 1 union all select i + 1 from n where i + 1 < %d)
            insert into attempts select i + 1, assignment, 's' || (i %% %d), 'p' || (1 + i * i %% 997 %% 11), true, received - i / 2, size, null
            from n, attempts where id = 1;
            insert into results select id, a.problem, proposed, version, status, iif(id %% 3, 'WA', 'AC'), score, max_score, hidden, language, program, subtasks, content
            from attempts a, results where attempt = 1 and id > 1;""".formatted(teams * 30, teams));
        // Each step of a reveal has all standings worked out anew. After a recorded change, all hand-ins are read again too.
        double[] medians = new double[2];
        for (int reads = 0; reads < 2; reads++) {
          List<Double> times = new ArrayList<>();
          for (int step = 0; step < 41; step++) {
            data.createStatement().executeUpdate("replace into settings values ('REVEALED 2099-01-02T00:00:00Z hw', " + step + ");"
                + "insert into changes (made, author, assignment, student, content) select 1, '', 'hw', '', '' where " + reads);
            times.addAll(times(1, () -> site.get("/api/assignments/hw/standings", site.tokens.get(0))));
          }
          medians[reads] = percentile(times, 50);
        }
        System.out.printf("%d teams: standings are made in %.1f ms, or in %.1f ms with reading every hand-in%n", teams, medians[0], medians[1]);
        if (teams == 1000) {
          // The first turn warms up both sides.
          site.gradeWatchedBy(300);
          double[] millis = new double[2];
          for (int turn = 0; turn < 8; turn++) {
            int watched = (turn + 1) / 2 % 2;
            millis[watched] += site.gradeWatchedBy(300 * watched);
          }
          System.out.printf("300 open scoreboards: grading takes %.2f times as long%n", millis[1] / millis[0]);
        }
      }
    }
  }

  /** Returns how long 100 hand-ins take while that many pages ask for standings and answers, as often as a browser does. */
  private double gradeWatchedBy(int pages) throws Exception {
    ScheduledExecutorService browsers = Executors.newScheduledThreadPool(20);
    List<Future<?>> open = new ArrayList<>();
    for (int page = 0; page < pages; page++) {
      String token = tokens.get(page);
      String[] version = {""};
      open.add(browsers.scheduleWithFixedDelay(() -> {
        version[0] = poll("/assignments/hw/standings/table?version=" + version[0], token).replace("\"", "");
      }, 20_000L * page / pages, 20_000, TimeUnit.MILLISECONDS));
      open.add(browsers.scheduleWithFixedDelay(() -> poll("/assignments/hw/questions/count", token), 30_000L * page / pages, 30_000, TimeUnit.MILLISECONDS));
    }
    long start = System.nanoTime();
    for (int hand = 0; hand < 100; hand++) {
      handIn(nextTeam++);
    }
    drain();
    require(open.stream().noneMatch(Future::isDone), "a page got no standings");
    browsers.shutdownNow();
    return (System.nanoTime() - start) / 1e6;
  }

  /** Returns the ETag. This client takes less of the server's cores than HttpClient, and real browsers take none. */
  private String poll(String path, String token) {
    try {
      URLConnection connection = URI.create(url + path).toURL().openConnection();
      connection.setRequestProperty("Authorization", "Bearer " + token);
      connection.setRequestProperty("Accept-Encoding", "gzip");
      try (InputStream body = connection.getInputStream()) {
        body.readAllBytes();
      }
      return connection.getHeaderField("ETag");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void workers(String database) throws Exception {
    try (Serving site = new Serving(300, database, 0)) {
      Process worker = gavel("worker", "--database", database).start();
      try {
        site.awaitAccepted(site.handIn(0));
        double before = databaseMillis();
        long start = System.nanoTime();
        for (int student = 0; student < 300; student++) {
          site.handIn(student);
        }
        site.drain();
        double spent = databaseMillis() - before;
        double passed = (System.nanoTime() - start) / 1e6;
        site.requireFullMarks(300);
        System.out.printf("a job costs PostgreSQL %.1f ms of CPU, and takes a worker %.0f ms: a core feeds %.0f such workers%n",
            spent / 300, passed / 300, passed / spent);
      } finally {
        worker.destroy();
        worker.waitFor();
      }
    }
  }

  /** Of the processes that are running, and of those that they have waited for. */
  private static double databaseMillis() throws IOException {
    long ticks = 0;
    for (ProcessHandle process : ProcessHandle.allProcesses().filter(any -> any.info().command().orElse("").endsWith("/postgres")).toList()) {
      ticks += Stream.of(Files.readString(Path.of("/proc/" + process.pid() + "/stat")).split(" ")).skip(13).limit(4).mapToLong(Long::parseLong).sum();
    }
    return ticks * 10.0;
  }

  /** Each program differs, so that no stored outcome is used. */
  private String handIn(int student) throws Exception {
    String source = Files.readString(PROGRAM).replaceFirst("(?s)(.*)}", "$1 static long own = " + System.nanoTime() + "L; }");
    String body = "--edge\r\nContent-Disposition: form-data; name=\"files\"; filename=\"Bitmask.java\"\r\n\r\n" + source + "\r\n--edge--\r\n";
    return send(request("/api/assignments/hw/submissions", tokens.get(student))
        .header("Content-Type", "multipart/form-data; boundary=edge").POST(HttpRequest.BodyPublishers.ofString(body)))
        .replaceAll(".*\"id\":(\\d+).*", "$1");
  }

  private String awaitAccepted(String id) throws Exception {
    String state;
    while (!(state = get("/api/submissions/" + id, staff)).contains("\"state\":\"done\"")) {
      Thread.sleep(20);
    }
    require(state.contains("\"score\":100"), state);
    return state;
  }

  private void drain() throws Exception {
    while (get("/metrics", staff).matches("(?s).*\ngavel_jobs_\\w+ [1-9].*")) {
      Thread.sleep(200);
    }
  }

  private void requireFullMarks(int students) throws Exception {
    String gradebook = get("/api/assignments/hw/gradebook.csv", staff);
    require(gradebook.lines().filter(row -> row.contains(",100,100,")).count() == students, gradebook);
  }

  private String get(String path, String token) throws Exception {
    return send(request(path, token));
  }

  private HttpRequest.Builder request(String path, String token) {
    return HttpRequest.newBuilder(URI.create(url + path)).header("Authorization", "Bearer " + token).timeout(Duration.ofMinutes(2));
  }

  private static String send(HttpRequest.Builder request) throws Exception {
    HttpResponse<String> answer = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    require(answer.statusCode() / 100 == 2, answer.body());
    return answer.body();
  }

  /** With an empty cache. */
  private static ProcessBuilder gavel(Object... arguments) throws IOException {
    ProcessBuilder command = new ProcessBuilder(Stream.concat(Stream.of("./gavel"), Stream.of(arguments)).map(Object::toString).toList());
    command.environment().put("GAVEL_CACHE", Files.createTempDirectory(work, "cache").toString());
    return command.redirectError(ProcessBuilder.Redirect.appendTo(work.resolve("log").toFile()));
  }

  private static String run(Object... arguments) throws Exception {
    Process process = gavel(arguments).start();
    String printed = new String(process.getInputStream().readAllBytes());
    require(process.waitFor() == 0, printed + Files.readString(work.resolve("log")));
    return printed;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalStateException(otherwise);
    }
  }

  /** In milliseconds. */
  private static List<Double> times(int rounds, Callable<String> task) throws Exception {
    List<Double> times = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      long start = System.nanoTime();
      task.call();
      times.add((System.nanoTime() - start) / 1e6);
    }
    return times;
  }

  private static List<Double> joined(List<Future<List<Double>>> parts) throws Exception {
    List<Double> all = new ArrayList<>();
    for (Future<List<Double>> part : parts) {
      all.addAll(part.get());
    }
    return all;
  }

  private static double percentile(List<Double> values, int percent) {
    return values.stream().sorted().toList().get(values.size() * percent / 100);
  }

  private static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public void close() throws InterruptedException {
    server.destroy();
    server.waitFor();
  }
}

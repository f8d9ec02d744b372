import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/**
 * Times gavel's Judge0 API against a compiler and a process for each job, on all cores. From the project's folder, on Linux:
 * {@code java -cp target/gavel.jar bench/Apis.java [java] [c++] [c] [python] [memory]}.
 */
public final class Apis {
  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final int ROUNDS = 3;
  private static final HttpClient HTTP = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Each program adds a number of its own to its input. {@code sharing} jobs in a row have the same source. */
  private record Work(int language, String file, String source, String line, int jobs, int sharing) {}

  private static final Map<String, Work> WORK = Map.of(
      "java", new Work(62, "Main.java", "public class Main { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).nextLong() + %dL); } }",
          "javac Main.java && java Main", 30, 1),
      "c++", new Work(54, "main.cpp", "#include <bits/stdc++.h>\nint main() { long n; std::cin >> n; std::cout << n + %dL << std::endl; }",
          "g++ main.cpp && ./a.out", 20, 20),
      "c", new Work(50, "main.c", "#include <stdio.h>\nint main() { long n; scanf(\"%%ld\", &n); printf(\"%%ld\\n\", n + %dL); }",
          "gcc main.c && ./a.out", 200, 1),
      "python", new Work(71, "script.py", "print(int(input()) + %d)", "\"$0\" script.py", 200, 1),
      "bash", new Work(46, "script.sh", "read n; echo $((n + %d))", "", 1000, 1));

  private static Path work;
  private static String url;
  private static String python;

  private interface Side {
    String run(Work kind, String source, String input) throws Exception;
  }

  public static void main(String[] arguments) throws Exception {
    work = Files.createTempDirectory("gavel-bench");
    python = printedBy(new ProcessBuilder("python3", "-c", "import sys; print(sys.executable)")).strip();
    ProcessBuilder command = new ProcessBuilder("./gavel", "serve", "--api=judge0", "--port=0", "--data=" + work.resolve("data"));
    command.environment().put("GAVEL_CACHE", work.resolve("cache").toString());
    command.environment().remove("GAVEL_API_KEY");
    Process server = command.redirectError(work.resolve("log").toFile()).start();
    try {
      url = server.inputReader().readLine().replaceAll(".* is at (\\S+);.*", "$1");
      for (String part : arguments.length > 0 ? List.of(arguments) : List.of("java", "c", "python", "c++", "memory")) {
        if (part.equals("memory")) {
          watchMemory(server.children().findFirst().orElseThrow().pid());
        } else {
          compare(part, WORK.get(part));
        }
      }
    } finally {
      server.destroy();
      server.waitFor();
      new ProcessBuilder("rm", "-rf", work.toString()).start().waitFor();
    }
  }

  /** A server runs for long, so its first round is not counted. */
  private static void compare(String name, Work kind) throws Exception {
    seconds(kind, 2 * CORES, Apis::served);
    double baseline = 0;
    double served = 0;
    for (int round = 0; round < ROUNDS; round++) {
      baseline += seconds(kind, CORES, Apis::direct);
      served += seconds(kind, 2 * CORES, Apis::served);
    }
    System.out.printf("%s: %.1f jobs a second against %.1f, %.2fx%n", name, ROUNDS * kind.jobs() / served, ROUNDS * kind.jobs() / baseline, baseline / served);
  }

  private static void watchMemory(long pid) throws Exception {
    for (int thousands = 1; thousands <= 20; thousands++) {
      seconds(WORK.get("bash"), 2 * CORES, Apis::served);
      if (thousands == 1 || thousands % 5 == 0) {
        String status = Files.readString(Path.of("/proc/" + pid + "/status"));
        String heap = printedBy(new ProcessBuilder("jcmd", Long.toString(pid), "GC.class_histogram"));
        System.out.printf("after %d,000 jobs: %d MB resident, %.1f MB of live heap, %s threads, %d descriptors%n", thousands,
            Long.parseLong(status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1")) >> 10,
            Long.parseLong(heap.replaceAll("(?s).*Total\\s+\\d+\\s+(\\d+).*", "$1")) / 1048576.0,
            status.replaceAll("(?s).*Threads:\\s*(\\d+).*", "$1"), Path.of("/proc/" + pid + "/fd").toFile().list().length);
      }
    }
  }

  /** No source has been seen before, and every output is checked. */
  private static double seconds(Work kind, int clients, Side side) throws Exception {
    long start = System.nanoTime();
    List<Callable<Void>> jobs = IntStream.range(0, kind.jobs()).<Callable<Void>>mapToObj(job -> () -> {
      long own = start + job / kind.sharing();
      String printed = side.run(kind, kind.source().formatted(own), job + "\n");
      if (!printed.equals(own + job + "\n")) {
        throw new IllegalStateException(printed);
      }
      return null;
    }).toList();
    ExecutorService threads = Executors.newFixedThreadPool(clients);
    try {
      for (Future<Void> job : threads.invokeAll(jobs)) {
        job.get();
      }
    } finally {
      threads.shutdown();
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static String served(Work kind, String source, String input) throws Exception {
    String body = JSON.writeValueAsString(Map.of("language_id", kind.language(), "source_code", source, "stdin", input));
    String answer = HTTP.send(HttpRequest.newBuilder(URI.create(url + "/judge0/submissions?wait=true"))
        .POST(HttpRequest.BodyPublishers.ofString(body)).build(), HttpResponse.BodyHandlers.ofString()).body();
    return JSON.readTree(answer).path("stdout").asText(answer);
  }

  /** With no limits, no sandbox and no server. */
  private static String direct(Work kind, String source, String input) throws Exception {
    Path folder = Files.createTempDirectory(work, "job");
    Files.writeString(folder.resolve(kind.file()), source);
    return printedBy(new ProcessBuilder("sh", "-c", kind.line(), python).directory(folder.toFile())
        .redirectInput(Files.writeString(folder.resolve("input"), input).toFile()));
  }

  private static String printedBy(ProcessBuilder command) throws Exception {
    Process process = command.redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes());
    process.waitFor();
    return printed;
  }
}

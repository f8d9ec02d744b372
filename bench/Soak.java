import gavel.judge.Grader;
import gavel.judge.Job;
import gavel.judge.PreparedProblem;
import gavel.judge.Submission;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Verdict;
import gavel.run.machine.Settings;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * Has one Grader take thousands of submissions from eight threads, cancels a tenth of them, and
 * shows what the process holds as it goes. It stops at any wrong verdict. From the project's folder,
 * on Linux: {@code ./gavel list && java -Dgavel.archives=target -cp target/gavel.jar bench/Soak.java [COUNT]}.
 */
public final class Soak {
  private static final int CALLERS = 8;
  private static final int CACHE_LIMIT_MB = 4;

  /** In {@code text}, # stands for a number that makes each source a new one. */
  private record Kind(int share, boolean isForJUnit, String file, String text, Verdict verdict) {}

  private static final String JAVA_SUM =
      "class Main { static int id = #; public static void main(String[] a) { var in = new java.util.Scanner(System.in); %s } }";
  private static final List<Kind> KINDS =
      List.of(
          new Kind(30, false, "main.py", "id = #\nprint(sum(map(int, input().split())))", Verdict.AC),
          new Kind(12, false, "main.py", "print(-#)", Verdict.WA),
          new Kind(8, false, "main.py", "print(# // 0)", Verdict.RE),
          new Kind(5, false, "main.py", "print(#", Verdict.CE),
          new Kind(2, false, "main.py", "import absent#", Verdict.RE),
          new Kind(1, false, "main.py", "while #: pass", Verdict.TLE),
          new Kind(1, false, "main.py", "while True: print('#' * 99999)", Verdict.OLE),
          new Kind(15, false, "main.c", "#include <stdio.h>\nint id = #; int main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }", Verdict.AC),
          new Kind(4, false, "main.c", "int main() { return *(volatile int *) 0 + #; }", Verdict.RE),
          new Kind(12, false, "Main.java", JAVA_SUM.formatted("System.out.println(in.nextInt() + in.nextInt());"), Verdict.AC),
          new Kind(7, false, "Main.java", JAVA_SUM.formatted("return 1;"), Verdict.CE),
          new Kind(3, true, "Calc.java", "class Calc { static int id = #; static int twice(int n) { return 2 * n; } }", Verdict.AC));

  private final Path work = Files.createTempDirectory("gavel-soak");
  private final Path scratch = Files.createDirectory(work.resolve("tmp"));
  private final Path cache = work.resolve("cache");
  private final AtomicInteger cancelled = new AtomicInteger();
  private final long start = System.nanoTime();

  private Soak() throws IOException {}

  public static void main(String[] arguments) throws Exception {
    Soak soak = new Soak();
    try {
      soak.run(arguments.length > 0 ? Integer.parseInt(arguments[0]) : 5000);
    } finally {
      try (Stream<Path> files = Files.walk(soak.work)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private void run(int count) throws Exception {
    Files.writeString(work.resolve("sum.yaml"), "{name: Sum, limits: {time: 1s, memory: 128MB},"
        + " tests: [{input: 1 2, answer: 3}, {input: 3 4, answer: 7}, {input: 5 6, answer: 11}]}");
    Files.writeString(work.resolve("calc.yaml"), "{name: Calc, limits: {time: 5s, memory: 128MB}, tests: [{junit: CalcTest.java}]}");
    Files.writeString(work.resolve("CalcTest.java"),
        "class CalcTest { @org.junit.jupiter.api.Test void doubles() { assert Calc.twice(2) == 4; } }");
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.putAll(Map.of("TMPDIR", scratch.toString(), "GAVEL_CACHE", cache.toString(), "GAVEL_CACHE_LIMIT", CACHE_LIMIT_MB + "MB"));
    ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
    try (Grader grader = Grader.open(Settings.defaults(environment));
        PreparedProblem sum = grader.prepare(work.resolve("sum.yaml").toString());
        PreparedProblem calc = grader.prepare(work.resolve("calc.yaml").toString())) {
      System.out.printf("%9s %9s %8s %8s %11s %9s %13s %8s %9s%n",
          "submitted", "cancelled", "seconds", "threads", "descriptors", "processes", "scratch files", "heap MB", "cache MB");
      for (int done = 0; done < count; ) {
        int until = Math.min(count, done == 0 ? 100 : done / 1000 * 1000 + 1000);
        List<Callable<Boolean>> calls = new ArrayList<>();
        while (done < until) {
          int number = ++done;
          calls.add(() -> submit(number, grader, kind(number).isForJUnit() ? calc : sum));
        }
        for (Future<Boolean> call : callers.invokeAll(calls)) {
          cancelled.addAndGet(call.get() ? 0 : 1);
        }
        report(done);
      }
    } finally {
      callers.shutdownNow();
    }
  }

  /** Each hundred has every kind, in its share. */
  private static Kind kind(int number) {
    int left = number * 37 % 100;
    for (Kind kind : KINDS) {
      left -= kind.share();
      if (left < 0) {
        return kind;
      }
    }
    throw new IllegalStateException("the shares do not add up to 100");
  }

  /** Returns whether it was graded. Some are cancelled while they wait, some while they are built or run. */
  private static boolean submit(int number, Grader grader, PreparedProblem problem) throws InterruptedException {
    Kind kind = kind(number);
    Job job = grader.submit(problem, Submission.of(kind.file(), kind.text().replaceAll("#(?!include)", "" + number)));
    Random random = new Random(number * 7919L);
    if (random.nextInt(10) == 0) {
      boolean waitsForItsTurn = random.nextInt(4) > 0;
      while (waitsForItsTurn && job.progress().tests() == 0 && !job.isDone()) {
        Thread.sleep(2);
      }
      Thread.sleep(random.nextInt(100));
      if (job.cancel(true)) {
        return false;
      }
    }
    SubmissionResult result = job.join();
    if (!result.is(kind.verdict())) {
      throw new IllegalStateException("submission " + number + " should get " + kind.verdict() + ": " + result.json());
    }
    return true;
  }

  private void report(int submitted) throws Exception {
    // The last cancelled jobs may still be cleaning up.
    Thread.sleep(2000);
    System.gc();
    long cacheBytes;
    try (Stream<Path> files = Files.walk(cache)) {
      cacheBytes = files.filter(Files::isRegularFile).mapToLong(file -> (file.toFile().length() + 4095) / 4096 * 4096).sum();
    }
    System.out.printf("%9d %9d %8.0f %8d %11d %9d %13d %8.1f %4.1f of %d%n", submitted, cancelled.get(), (System.nanoTime() - start) / 1e9,
        ManagementFactory.getThreadMXBean().getThreadCount(), Path.of("/proc/self/fd").toFile().list().length,
        ProcessHandle.current().descendants().count(), filesIn(scratch),
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1048576.0, cacheBytes / 1048576.0, CACHE_LIMIT_MB);
  }

  private static long filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.count();
    }
  }
}

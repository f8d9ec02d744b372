import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Times gavel against shell loops that do the same work, in one run. From the project's folder, on
 * Linux: {@code java bench/Speed.java [ROUNDS [WORK...]]}. Every run starts with an empty cache, or for C++
 * with that of one other grade.
 */
public final class Speed {
  private static final Path EXAMPLES = Path.of("submissions/paper-pieces");
  private static final Path SMALL = Path.of("bench/small");

  /** A shell command, and the lines that it must print to show that it did all the work. */
  private record Side(String script, String prints) {}

  private record Work(String name, Side baseline, Side gavel) {}

  private static final String BITMASK = " paper-pieces " + EXAMPLES + "/accepted/Bitmask.java";
  private static final String BITMASK_CPP = " paper-pieces $WORK/cpp/01/*";
  private static final String COUNT_ACCEPTED = " | grep -o '\"verdict\":\"AC\",\"cpuMs' | wc -l";
  private static final String REPORTS =
      " --report junit=$OUT/a.xml --report html=$OUT/a.html --report markdown=$OUT/a.md --report gradescope=$OUT/a.json";
  private static final String PAPER_TESTS = " testdata/paper-pieces";
  private static final Side GRADE = grade(BITMASK);

  private static final List<Work> WORK =
      List.of(
          new Work("class", baseline("class $WORK/java" + PAPER_TESTS, "45"), batch("paper-pieces", "java", "45")),
          new Work("junit-class", baseline("unit-class junit $WORK/junit", "45"), batch("$WORK/stack", "junit", "45")),
          new Work("junit4-class", baseline("unit-class junit4 $WORK/junit", "45"), batch("$WORK/stack4", "junit", "45")),
          new Work("maven-class", baseline("unit-class maven $WORK/junit", "45"), batch("$WORK/project", "junit", "45")),
          new Work("pytest-class", baseline("unit-class pytest $WORK/pytest", "45"), batch("$WORK/python-project", "pytest", "45")),
          new Work("stress",
              baseline("stress 2000 problems/paper-pieces/Generator.java problems/paper-pieces/Reference.java "
                  + EXAMPLES + "/accepted/Bitmask.java", "2000"),
              stress(BITMASK, 2000)),
          new Work("one-file", baseline("one $WORK/java/01 $CORES" + PAPER_TESTS, "40"), GRADE),
          new Work("c++-edit", baseline("one $WORK/cpp/01 $CORES $WORK/three", "3"),
              withAWarmCache(new Side("./gavel grade $WORK/three $WORK/cpp/01/* --format json" + COUNT_ACCEPTED, "3"))),
          new Work("c++-stress", smallBaseline("cpp", 4000), withAWarmCache(smallStress("cpp", 4000))),
          new Work("c++-class", baseline("class $WORK/cpp" + PAPER_TESTS, "30"), withAWarmCache(batch("paper-pieces", "cpp", "30"))),
          new Work("python-stress", smallBaseline("py", 400), smallStress("py", 400)),
          new Work("python-class", baseline("class $WORK/python $WORK/forty", "60"), batch("$WORK/forty", "python", "60")),
          new Work("reports", GRADE, grade(BITMASK + REPORTS)),
          new Work("list", new Side("java -version 2>/dev/null && echo 2", "2"), new Side("./gavel list | grep -c ' MB'", "2")),
          new Work("containment", grade(BITMASK + " --sandbox none"), GRADE),
          new Work("containment-fresh", grade(BITMASK + " --fresh --sandbox none"), grade(BITMASK + " --fresh")));

  /** Only when they are named: they need root, and a checkout that is closed to other users. */
  private static final List<Work> AS_ROOT =
      List.of(
          new Work("users", grade(BITMASK + " --sandbox none"), grade(BITMASK + " --sandbox user")),
          new Work("users-fresh", grade(BITMASK + " --fresh --sandbox none"), grade(BITMASK + " --fresh --sandbox user")),
          new Work("users-c++", withAWarmCache(grade(BITMASK_CPP + " --sandbox none")), withAWarmCache(grade(BITMASK_CPP + " --sandbox user"))));

  private final Path work = Files.createTempDirectory("gavel-bench");

  private final String python =
      new String(new ProcessBuilder("python3", "-c", "import sys; print(sys.executable)").start().getInputStream().readAllBytes()).strip();

  /** The peak of gavel's own JVM in the last run. */
  private long graderKilobytes;

  private Speed() throws IOException {}

  public static void main(String[] arguments) throws Exception {
    int rounds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 3;
    List<String> chosen = Stream.of(arguments).skip(1).toList();
    Speed bench = new Speed();
    try {
      bench.writeClasses();
      bench.writeJUnitCourse();
      bench.writePytestCourse();
      bench.writeTests();
      bench.run(new Side("GAVEL_CACHE=$WORK/warm ./gavel grade paper-pieces " + EXAMPLES + "/accepted/bitmask.cpp --sandbox landlock"
          + " --format json" + COUNT_ACCEPTED, "40"), false);
      System.out.printf("%-18s %10s %10s %8s %10s %10s%n", "work", "baseline", "gavel", "ratio", "in all", "grader");
      for (Work one : Stream.concat(WORK.stream(), AS_ROOT.stream()).toList()) {
        if ((chosen.isEmpty() && WORK.contains(one)) || chosen.contains(one.name())) {
          bench.compare(one, rounds);
        }
      }
    } finally {
      delete(bench.work);
    }
  }

  private static Side baseline(String arguments, String prints) {
    return new Side("sh bench/baseline " + arguments, prints);
  }

  private static Side grade(String arguments) {
    return new Side("./gavel grade" + arguments + " --format json" + COUNT_ACCEPTED, "40");
  }

  private static Side stress(String arguments, int runs) {
    return new Side("./gavel stress" + arguments + " --count " + runs + " --seed 1 --format json",
        "{\"format\":1,\"runs\":" + runs + ",\"seed\":1,\"maxSize\":100,\"counterexample\":null");
  }

  private static Side smallStress(String extension, int runs) {
    return stress(" %1$s/fast.%2$s --against %1$s/brute.%2$s --generator %1$s/gen.%2$s".formatted(SMALL, extension), runs);
  }

  private static Side smallBaseline(String extension, int runs) {
    return baseline("stress %3$s %1$s/gen.%2$s %1$s/brute.%2$s %1$s/fast.%2$s".formatted(SMALL, extension, runs), "" + runs);
  }

  /** As after gavel has graded some other C++ file. The copy is of hard links, and takes no time. */
  private static Side withAWarmCache(Side side) {
    return new Side("cp -al $WORK/warm $GAVEL_CACHE && " + side.script(), side.prints());
  }

  private static Side batch(String problem, String folder, String accepted) {
    return new Side(
        "./gavel batch " + problem + " \"$WORK/" + folder + "\" --out \"$OUT/graded\" >/dev/null"
            + " && grep -o '\"verdict\":\"AC\",\"score\":100' \"$OUT/graded/results.json\" | wc -l",
        accepted);
  }

  /** Every fourth Java student is wrong. No two sources, and no two builds, are the same. */
  private void writeClasses() throws IOException {
    List<Path> right = List.of(EXAMPLES.resolve("accepted/Bitmask.java"), EXAMPLES.resolve("accepted/DepthFirst.java"));
    List<Path> wrong;
    try (Stream<Path> files = Files.list(EXAMPLES.resolve("wrong-answer"))) {
      wrong = files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
    for (int n = 1; n <= 60; n++) {
      Path model = n % 4 == 0 ? wrong.get(n / 4 % wrong.size()) : right.get((n - 1) % 2);
      write("java", n, model, "class Student" + n + " {}\n");
      write("python", n, SMALL.resolve(n % 2 == 0 ? "fast.py" : "brute.py"), "student = " + n + "\n");
    }
    for (int n = 1; n <= 30; n++) {
      write("cpp", n, EXAMPLES.resolve("accepted/bitmask.cpp"), "int student" + n + ";\n");
    }
  }

  /** Three of paper-pieces, and forty for the small programs, which find the largest sum of a slice. */
  private void writeTests() throws IOException {
    try (Stream<Path> files = Files.list(Path.of(PAPER_TESTS.strip()))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().limit(6).toList()) {
        Files.copy(file, Files.createDirectories(work.resolve("three")).resolve(file.getFileName()));
      }
    }
    Path forty = Files.createDirectories(work.resolve("forty"));
    for (int n = 1; n <= 40; n++) {
      Files.writeString(forty.resolve(n + ".in"), 2 * n + "\n" + "3 -1 ".repeat(n).strip() + "\n");
      Files.writeString(forty.resolve(n + ".ans"), 2 * n + 1 + "\n");
    }
  }

  /**
   * The stack of {@code gavel new}, with one class of 20 methods: for JUnit 5, for JUnit 4, and as a
   * Maven project. Every fourth student is wrong.
   */
  private void writeJUnitCourse() throws Exception {
    Path template = Path.of("src/main/resources/gavel/author/scaffold/junit");
    String stack = Files.readString(template.resolve("provided/IntStack.java"));
    String reference = Files.readString(template.resolve("reference/ArrayStack.java"));
    StringBuilder tests = new StringBuilder("import static org.junit.Assert.*;\npublic class StackTest {\n");
    for (int n = 1; n <= 20; n++) {
      tests.append("""
          @org.junit.Test public void holds%1$d() {
            IntStack stack = new ArrayStack();
            for (int i = 0; i < %1$d; i++) stack.push(i);
            for (int i = %1$d - 1; i >= 0; i--) assertEquals(i, stack.pop());
          }
          """.formatted(n * n));
    }
    String vintage = tests + "}\n";
    String jupiter = vintage.replace("junit.Assert", "junit.jupiter.api.Assertions").replace("junit.Test", "junit.jupiter.api.Test");
    for (String problem : List.of("stack", "stack4")) {
      put(problem + "/reference/IntStack.java", stack);
      put(problem + "/reference/ArrayStack.java", reference);
      put(problem + "/tests/StackTest.java", problem.equals("stack") ? jupiter : vintage);
      put(problem + "/problem.yaml", "{name: Stack, limits: {time: 2s, memory: 256MB}, reference: reference, tests: [{junit: tests}]}");
    }
    put("project/src/main/java/IntStack.java", stack);
    put("project/src/main/java/ArrayStack.java", reference);
    put("project/src/test/java/StackTest.java", vintage);
    put("project/pom.xml", """
        <project><modelVersion>4.0.0</modelVersion><groupId>course</groupId><artifactId>stack</artifactId><version>1</version>
          <properties><maven.compiler.release>17</maven.compiler.release></properties>
          <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies>
          <build><plugins>
            <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
            <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
            <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
            <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version></plugin>
          </plugins></build>
        </project>
        """);
    // This fetches what Maven needs to run offline, and finds JUnit 4's own jars.
    new ProcessBuilder("mvn", "-q", "test", "dependency:build-classpath", "-Dmdep.outputFile=../junit4")
        .directory(work.resolve("project").toFile()).redirectErrorStream(true).redirectOutput(work.resolve("maven.log").toFile()).start().waitFor();
    delete(work.resolve("project/target"));
    for (int n = 1; n <= 60; n++) {
      String model = n % 4 == 0 ? Files.readString(template.resolve("solutions/runtime-error/NeverGrows.java")) : reference;
      put("junit/" + n + "/IntStack.java", stack);
      put("junit/" + n + "/ArrayStack.java", model + "class Student" + n + " {}\n");
    }
  }

  private void writePytestCourse() throws IOException {
    Path template = Path.of("src/main/resources/gavel/author/scaffold/pytest");
    String reference = Files.readString(template.resolve("reference/stack.py"));
    StringBuilder tests = new StringBuilder("from stack import Stack\n");
    for (int n = 1; n <= 20; n++) {
      tests.append("""
          def test_holds_%1$d():
              stack = Stack()
              for i in range(%1$d): stack.push(i)
              for i in reversed(range(%1$d)): assert stack.pop() == i
          """.formatted(n * n));
    }
    put("python-project/test_stack.py", tests.toString());
    put("python-project/stack.py", reference);
    for (int n = 1; n <= 60; n++) {
      String model = n % 4 == 0 ? Files.readString(template.resolve("solutions/runtime-error/never_grows.py")) : reference;
      put("pytest/" + n + "/stack.py", model + "student = " + n + "\n");
    }
  }

  private void put(String name, String text) throws IOException {
    Files.createDirectories(work.resolve(name).getParent());
    Files.writeString(work.resolve(name), text);
  }

  private void write(String language, int student, Path model, String mark) throws IOException {
    Path folder = Files.createDirectories(work.resolve(language).resolve(String.format("%02d", student)));
    Files.writeString(folder.resolve(model.getFileName()), Files.readString(model) + mark);
  }

  /** The sides take turns. Memory has a run of its own, as sampling it takes time. */
  private void compare(Work one, int rounds) throws Exception {
    List<Double> baseline = new ArrayList<>();
    List<Double> gavel = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      baseline.add(run(one.baseline(), false));
      gavel.add(run(one.gavel(), false));
    }
    double all = run(one.gavel(), true);
    System.out.printf("%-18s %8.2f s %8.2f s %7.3gx %7.0f MB %7d MB%n", one.name(), median(baseline), median(gavel),
        median(baseline) / median(gavel), all, graderKilobytes / 1024);
  }

  /** Returns seconds, or the peak of all its processes together in MB. */
  private double run(Side side, boolean forMemory) throws Exception {
    Path out = Files.createTempDirectory(work, "out");
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", side.script());
    builder.environment().putAll(Map.of("WORK", work.toString(), "OUT", out.toString(), "GAVEL_CACHE", out + "/cache",
        "PYTHON", python, "CORES", Integer.toString(Runtime.getRuntime().availableProcessors())));
    builder.redirectOutput(out.resolve("stdout").toFile()).redirectError(out.resolve("stderr").toFile());
    long start = System.nanoTime();
    Process process = builder.start();
    long peakKilobytes = 0;
    graderKilobytes = 0;
    while (forMemory && !process.waitFor(20, TimeUnit.MILLISECONDS)) {
      peakKilobytes = Math.max(peakKilobytes, process.descendants().mapToLong(Speed::proportionalKilobytes).sum());
      // A child of the JVM has its command line and its memory until it starts a program.
      graderKilobytes = Math.max(graderKilobytes, process.descendants()
          .filter(child -> child.info().commandLine().orElse("").contains("-Dgavel.launcher")).mapToLong(Speed::proportionalKilobytes).max().orElse(0));
    }
    process.waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    String printed = Files.readString(out.resolve("stdout")).strip();
    if (!printed.startsWith(side.prints())) {
      throw new IllegalStateException(side.script() + " printed " + printed + "\n" + Files.readString(out.resolve("stderr")));
    }
    delete(out);
    return forMemory ? peakKilobytes / 1024.0 : seconds;
  }

  private static long proportionalKilobytes(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/smaps_rollup")).stream()
          .filter(line -> line.startsWith("Pss:")).mapToLong(line -> Long.parseLong(line.replaceAll("\\D", ""))).sum();
    } catch (IOException ended) {
      return 0;
    }
  }

  private static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }
}

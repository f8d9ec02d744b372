package gavelscreen;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a program again and again with some changes switched on. Bench.java describes the protocol. */
public final class Screen {
  static final int ENDED = 0, WRONG = 1, CRASHED = 2, OUT_OF_STEPS = 3, UNSUPPORTED = 4;
  private static final int LONGEST_OUTPUT = 1 << 16;
  private static final int DEEPEST = 4096;
  private static final long PATIENCE_MILLIS = 2000;
  private static final Map<String, byte[]> CLASSES = new HashMap<>();
  private static final Error STOP = new Error();

  private static int first, second, third, exitCode;
  private static long steps, mostSteps;
  private static volatile long jobsBegun;
  private static Reloader reloader = new Reloader();

  /** Runs one probe on the classes of a loader, and returns how it ended. */
  public interface Runner {
    int run(ClassLoader loader, byte[] probe) throws Exception;
  }

  public static boolean on(int low, int high) {
    return (low <= first && first <= high) || (low <= second && second <= high) || (low <= third && third <= high);
  }

  public static boolean step() {
    // An endless recursion is cut short sooner, as a deep stack makes every step slow.
    if (++steps % (2 * DEEPEST) == 0 && StackWalker.getInstance().walk(Stream::count) > DEEPEST) {
      mostSteps = 0;
    }
    if (steps > mostSteps) {
      throw STOP;
    }
    return true;
  }

  public static void exit(int code) {
    exitCode = code;
    throw STOP;
  }

  /** The arguments are "tests", or else the classes that may have the program's main method. */
  public static void main(String[] arguments) throws Exception {
    Runner runner =
        arguments[0].equals("tests")
            ? (Runner) Class.forName("gavelscreen.JUnitRunner").getConstructor().newInstance()
            : (loader, input) -> runMain(arguments, loader, input);
    InputStream request = new BufferedInputStream(System.in);
    PrintStream reply = System.out;
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    number(request);
    byte[][] probes = new byte[number(request)][];
    for (int i = 0; i < probes.length; i++) {
      probes[i] = request.readNBytes(number(request));
    }
    watch();
    for (int jobs = number(request); jobs > 0; jobs--) {
      byte[] probe = probes[number(request)];
      mostSteps = number(request);
      first = number(request);
      second = number(request);
      third = number(request);
      ByteArrayOutputStream printed = new ByteArrayOutputStream();
      System.setOut(new PrintStream(printed, true, "UTF-8"));
      int ending = attempt(runner, probe);
      int length = ending == ENDED ? Math.min(printed.size(), LONGEST_OUTPUT) : 0;
      reply.print(ending + " " + steps + " " + length + "\n");
      reply.write(printed.toByteArray(), 0, length);
      reply.flush();
    }
    Runtime.getRuntime().halt(0);
  }

  private static int attempt(Runner runner, byte[] probe) {
    steps = 0;
    exitCode = -1;
    jobsBegun++;
    System.setIn(InputStream.nullInputStream());
    int ending;
    try {
      reloader = reloader.isSpoilt() ? new Reloader() : reloader;
      ending = runner.run(reloader, probe);
    } catch (Throwable thrown) {
      ending = exitCode == 0 ? ENDED : CRASHED;
    }
    return steps > mostSteps ? OUT_OF_STEPS : ending;
  }

  private static int runMain(String[] candidates, ClassLoader loader, byte[] input) throws Exception {
    System.setIn(new ByteArrayInputStream(input));
    for (String name : candidates) {
      try {
        java.lang.reflect.Method main = loader.loadClass(name).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
        return ENDED;
      } catch (NoSuchMethodException | ClassNotFoundException notThisOne) {
        continue;
      }
    }
    return UNSUPPORTED;
  }

  /** Ends the process if one job hangs in a library, where no step is counted. */
  private static void watch() {
    Thread watcher =
        new Thread(
            () -> {
              try {
                for (long seen = -1; seen != jobsBegun; Thread.sleep(PATIENCE_MILLIS)) {
                  seen = jobsBegun;
                }
              } catch (InterruptedException ended) {
                return;
              }
              Runtime.getRuntime().halt(1);
            });
    watcher.setDaemon(true);
    watcher.start();
  }

  private static int number(InputStream in) throws IOException {
    StringBuilder digits = new StringBuilder();
    for (int next = in.read(); next > ' '; next = in.read()) {
      digits.append((char) next);
    }
    return Integer.parseInt(digits.toString());
  }

  /** Loads the program's classes anew, so that no job sees the static fields of another. */
  private static final class Reloader extends ClassLoader {
    private static final String OWN_JAR = jarOf(Screen.class.getResource("Screen.class"));

    private final List<Class<?>> defined = new ArrayList<>();

    /** Loading takes longer than most jobs do, so classes that keep nothing are used again. */
    boolean isSpoilt() {
      try {
        return List.copyOf(defined).stream()
            .flatMap(type -> Stream.of(type.getDeclaredFields()))
            .anyMatch(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic());
      } catch (LinkageError broken) {
        return true;
      }
    }

    private static String jarOf(URL resource) {
      return resource == null ? "" : resource.toString().split("!")[0];
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = name.startsWith("gavelscreen.") ? new byte[0] : CLASSES.computeIfAbsent(name, Reloader::read);
      if (bytes.length == 0) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded == null) {
        loaded = defineClass(name, bytes, 0, bytes.length);
        defined.add(loaded);
      }
      return loaded;
    }

    private static byte[] read(String name) {
      URL resource = name.startsWith("java.") ? null : getSystemResource(name.replace('.', '/') + ".class");
      if (!jarOf(resource).equals(OWN_JAR)) {
        return new byte[0];
      }
      try (InputStream in = resource.openStream()) {
        return in.readAllBytes();
      } catch (IOException e) {
        return new byte[0];
      }
    }
  }
}

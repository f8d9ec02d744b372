package gavel.guest;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Runs the class that {@link JarCheck} chose in the jar that its first argument names. An exception
 * that any thread leaves uncaught ends the run.
 */
public final class JarMain implements Thread.UncaughtExceptionHandler {
  private JarMain() {}

  public static void main(String[] arguments) {
    JarMain handler = new JarMain();
    Thread.setDefaultUncaughtExceptionHandler(handler);
    try {
      Path jar = Path.of(arguments[0]);
      ClassLoader loader = loaderOf(jar);
      Thread.currentThread().setContextClassLoader(loader);
      new EntryPoint(loader.loadClass(Files.readString(choiceFor(jar))))
          .call(Arrays.copyOfRange(arguments, 1, arguments.length));
    } catch (Throwable thrown) {
      handler.uncaughtException(Thread.currentThread(), thrown);
    }
  }

  static Path choiceFor(Path jar) {
    return jar.resolveSibling("gavel-main-class");
  }

  static URLClassLoader loaderOf(Path jar) throws IOException {
    return new URLClassLoader(
        new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
  }

  @Override
  public synchronized void uncaughtException(Thread thread, Throwable thrown) {
    try {
      System.out.flush();
      System.err.print(
          "Exception in thread \""
              + thread.getName()
              + "\" "
              + CrashReport.of(thrown, false).trace());
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}

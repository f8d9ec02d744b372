package gavel.cli;

import java.util.concurrent.CountDownLatch;

/** Keeps a server or a worker running. */
final class Service {
  private Service() {}

  /** Waits until the thread is interrupted. If the JVM is ended first, {@code stop} runs then. */
  static int runUntilStopped(Runnable stop) {
    Thread onShutdown = new Thread(stop);
    Runtime.getRuntime().addShutdownHook(onShutdown);
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException stopped) {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    }
    return ExitCode.OK;
  }
}

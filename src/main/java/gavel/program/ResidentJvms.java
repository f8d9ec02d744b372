package gavel.program;

import gavel.core.ByteSize;
import gavel.guest.ResidentMain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Starts the JVMs of resident runners, and may hold one ready that has not yet seen a program. */
final class ResidentJvms {
  private static final ByteSize LARGEST_HEAP = ByteSize.megabytes(256);

  /**
   * A sixteenth of a fresh JVM's, since frames that are already compiled are several times smaller.
   */
  private static final String STACK = "-Xss4m";

  private final GuestJvm jvm;
  private final Map<ByteSize, GuestServer> spareByHeap = new ConcurrentHashMap<>();

  ResidentJvms(GuestJvm jvm) {
    this.jvm = jvm;
  }

  /** A spare that is never taken ends with the sandbox. */
  void startSpare(Limits limits) {
    spareByHeap.computeIfAbsent(heap(limits), heap -> start(heap, false));
  }

  /** Without {@code optimising}, it has only the JVM's quick compiler. */
  GuestServer take(Limits limits, boolean optimising) {
    GuestServer spare = optimising ? null : spareByHeap.remove(heap(limits));
    return spare != null ? spare : start(heap(limits), optimising);
  }

  private GuestServer start(ByteSize heap, boolean optimising) {
    List<String> options = new ArrayList<>(GuestJvm.heapFor(heap));
    options.add(STACK);
    if (!optimising) {
      options.add("-XX:TieredStopAtLevel=1");
    }
    return new GuestServer(jvm, ResidentMain.class, options, heap);
  }

  private static ByteSize heap(Limits limits) {
    return new ByteSize(Math.min(LARGEST_HEAP.bytes(), limits.memory().bytes() / 2));
  }
}

package gavel.judge.checker;

import gavel.base.Parallel;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.IOUtils;

/**
 * Carries what one side of an exchange prints to the other. One thread reads and writes in turn,
 * which keeps round trips short, until a full pipe holds it up. From then on a second one reads
 * ahead, so that two sides which both write before they read go on.
 */
final class Relay {
  private static final int CHUNK = 1 << 16;
  private static final int LARGEST_BACKLOG = 4 << 20;

  /** What a chunk costs in memory besides its bytes. */
  private static final int OVERHEAD = 48;

  private static final Duration HELD_UP = Duration.ofMillis(20);

  private final String speaker;
  private final InputStream from;
  private final OutputStream to;
  private final Transcript transcript;
  private final byte[] buffer = new byte[CHUNK];
  private final BlockingQueue<byte[]> backlog = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(LARGEST_BACKLOG);
  private volatile long lastMoved = System.nanoTime();
  private OptionalLong writingSince = OptionalLong.empty();
  private boolean readingAhead;
  private boolean listenerLeft;

  Relay(String speaker, InputStream from, OutputStream to, Transcript transcript) {
    this.speaker = speaker;
    this.from = from;
    this.to = to;
    this.transcript = transcript;
  }

  /** Runs until the speaker's output ends. Once the listener has left, the rest is dropped. */
  void carry() {
    byte[] chunk = read();
    while (chunk.length > 0) {
      mark(OptionalLong.of(System.nanoTime()));
      write(chunk);
      chunk = mark(OptionalLong.empty()) ? take() : read();
    }
  }

  /** Starts reading ahead if a write is stuck. Call it now and then. */
  synchronized void relieve() {
    if (!readingAhead
        && System.nanoTime() - writingSince.orElse(System.nanoTime()) > HELD_UP.toNanos()) {
      readingAhead = true;
      Parallel.daemon(this::readAhead).start();
    }
  }

  boolean movedWithin(Duration time) {
    return System.nanoTime() - lastMoved < time.toNanos();
  }

  /** Whether the speaker has printed more than the listener has room for. */
  boolean isHeldUp() {
    return backlog.stream().anyMatch(chunk -> chunk.length > 0);
  }

  /** Closes the listener's input. */
  void hangUp() {
    IOUtils.closeQuietly(to);
  }

  /** Returns whether the next chunk is to come from the backlog. */
  private synchronized boolean mark(OptionalLong writeStarted) {
    writingSince = writeStarted;
    return readingAhead;
  }

  private void readAhead() {
    byte[] chunk;
    do {
      chunk = read();
      room.acquireUninterruptibly(chunk.length + OVERHEAD);
      backlog.add(chunk);
    } while (chunk.length > 0);
  }

  private byte[] take() {
    try {
      byte[] chunk = backlog.take();
      room.release(chunk.length + OVERHEAD);
      return chunk;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return new byte[0];
    }
  }

  /** Empty at the end, or when the speaker was ended and its pipe closed with it. */
  private byte[] read() {
    try {
      int length = Math.max(0, from.read(buffer));
      transcript.add(speaker, buffer, length);
      return Arrays.copyOf(buffer, length);
    } catch (IOException e) {
      return new byte[0];
    }
  }

  private void write(byte[] chunk) {
    lastMoved = System.nanoTime();
    try {
      if (!listenerLeft) {
        to.write(chunk);
        to.flush();
      }
    } catch (IOException e) {
      listenerLeft = true;
    }
  }
}

package gavel.checker;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.IOUtils;

/** Carries what one side of an exchange prints to the other. */
final class Relay {
  private static final int CHUNK = 1 << 16;
  private static final int LARGEST_BACKLOG = 8 << 20;

  private final String speaker;
  private final InputStream from;
  private final OutputStream to;
  private final Transcript transcript;
  private final Deque<byte[]> backlog = new ArrayDeque<>();
  private final AtomicLong chunks = new AtomicLong();
  private int backlogBytes;
  private boolean writing;
  private boolean listenerLeft;

  Relay(String speaker, InputStream from, OutputStream to, Transcript transcript) {
    this.speaker = speaker;
    this.from = from;
    this.to = to;
    this.transcript = transcript;
  }

  /** Runs until the speaker's output ends. Once the listener has left, the rest is dropped. */
  void carry() {
    byte[] buffer = new byte[CHUNK];
    try {
      for (int length = from.read(buffer); length >= 0; length = from.read(buffer)) {
        transcript.add(speaker, buffer, length);
        startWriting();
        write(buffer, length);
        for (Optional<byte[]> next = nextOrStop(); next.isPresent(); next = nextOrStop()) {
          write(next.get(), next.get().length);
        }
      }
    } catch (IOException e) {
      // The speaker was ended, and its pipe closed with it.
    }
  }

  /**
   * While a full pipe holds {@link #carry} up, takes in what the speaker prints, so that two sides
   * which both write before they read go on. A thread for this would slow every round trip.
   */
  synchronized void relieve() {
    try {
      while (writing && backlogBytes < LARGEST_BACKLOG && from.available() > 0) {
        byte[] bytes = from.readNBytes(Math.min(CHUNK, from.available()));
        transcript.add(speaker, bytes, bytes.length);
        backlog.add(bytes);
        backlogBytes += bytes.length;
      }
    } catch (IOException e) {
      // As in carry, which finds that out for itself.
    }
  }

  /** Grows for as long as anything moves. */
  long progress() {
    return chunks.get();
  }

  /** Whether the speaker has printed more than the listener has room for. */
  synchronized boolean isHeldUp() {
    return !backlog.isEmpty();
  }

  /** Shows the listener the end of its input. */
  void hangUp() {
    IOUtils.closeQuietly(to);
  }

  private synchronized void startWriting() {
    writing = true;
  }

  private synchronized Optional<byte[]> nextOrStop() {
    Optional<byte[]> next = Optional.ofNullable(backlog.poll());
    backlogBytes -= next.map(bytes -> bytes.length).orElse(0);
    writing = next.isPresent();
    return next;
  }

  private void write(byte[] bytes, int length) {
    chunks.incrementAndGet();
    try {
      if (!listenerLeft) {
        to.write(bytes, 0, length);
        to.flush();
      }
    } catch (IOException e) {
      listenerLeft = true;
    }
  }
}

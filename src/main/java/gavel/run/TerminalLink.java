package gavel.run;

import gavel.base.JudgeException;
import gavel.base.Parallel;
import gavel.base.store.Data;
import gavel.run.sandbox.Child;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Spectator;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.ProxyOutputStream;

/** Joins one run's streams to a terminal, and knows when the run waits for the user. */
final class TerminalLink implements AutoCloseable {
  private static final int BUFFER = 1 << 16;

  /** How many reads and writes are under way. A write lasts while a pager shows a page. */
  private final AtomicInteger waits = new AtomicInteger();

  private final OutputStream output;
  private final OutputStream errors;

  TerminalLink(Terminal terminal, UnaryOperator<OutputStream> errorFilter) {
    output = awaited(terminal.output());
    errors = awaited(errorFilter.apply(terminal.errors()));
  }

  Spectator spectator() {
    return new Spectator(errors, () -> waits.get() > 0);
  }

  OutputStream output() {
    return output;
  }

  /** Returns when the program ends, even if the user has not ended the input. */
  Execution converse(Child child, Data typed) {
    try (child) {
      Parallel.daemon(() -> type(typed, child.input())).start();
      child.output().transferTo(output);
      return child.await();
    } catch (IOException e) {
      throw new JudgeException("cannot read a program's output", e);
    }
  }

  private void type(Data typed, OutputStream program) {
    byte[] buffer = new byte[BUFFER];
    try (program;
        InputStream in = typed.open()) {
      for (int count = read(in, buffer); count >= 0; count = read(in, buffer)) {
        program.write(buffer, 0, count);
        program.flush();
      }
    } catch (IOException programHasEnded) {
      // A program need not read all of its input.
    }
  }

  private int read(InputStream in, byte[] buffer) throws IOException {
    waits.incrementAndGet();
    try {
      return in.read(buffer);
    } finally {
      waits.decrementAndGet();
    }
  }

  private OutputStream awaited(OutputStream target) {
    return new ProxyOutputStream(target) {
      @Override
      protected void beforeWrite(int count) {
        waits.incrementAndGet();
      }

      @Override
      protected void afterWrite(int count) throws IOException {
        flush();
        waits.decrementAndGet();
      }
    };
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(output, errors);
  }
}

package gavel.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * An exception that nothing caught.
 *
 * @param type the class of its innermost cause
 * @param origin the class that threw that cause, or ""
 * @param frames that cause's stack frames in code that is neither the JDK's nor a test framework's,
 *     innermost first
 * @param byLateReader whether the last reader of standard input found that an earlier one had taken
 *     it all
 */
public record CrashReport(
    String type,
    String summary,
    String trace,
    String origin,
    List<Frame> frames,
    boolean byLateReader) {
  private static final int MOST_TRACED = 12;
  private static final int MOST_FRAMES = 50;
  private static final int MOST_CAUSES = 5;
  private static final int LONGEST_SUMMARY = 500;
  private static final List<String> FRAMEWORKS =
      List.of(
          "gavel.guest.",
          "org.junit.",
          "junit.framework.",
          "org.opentest4j.",
          "org.hamcrest.",
          "org.mockito.",
          "org.assertj.");

  /** A line of a class. */
  public record Frame(String className, int line) {}

  public static CrashReport of(Throwable thrown, boolean byLateReader) {
    StringBuilder trace = new StringBuilder();
    Throwable cause = thrown;
    appendTrace(trace, cause);
    for (int depth = 1; depth < MOST_CAUSES && cause.getCause() != null; depth++) {
      cause = cause.getCause();
      appendTrace(trace.append("Caused by: "), cause);
    }
    Sampler.noteIfOutOfMemory(cause);
    List<StackTraceElement> all = frames(cause);
    Set<Frame> own = new LinkedHashSet<>();
    for (StackTraceElement frame : all) {
      if (isOwn(frame) && frame.getLineNumber() > 0 && own.size() < MOST_FRAMES) {
        own.add(new Frame(frame.getClassName(), frame.getLineNumber()));
      }
    }
    return new CrashReport(
        cause.getClass().getName(),
        summary(cause),
        trace.toString(),
        all.isEmpty() ? "" : all.get(0).getClassName(),
        List.copyOf(own),
        byLateReader);
  }

  public static CrashReport readFrom(DataInputStream in) throws IOException {
    List<Frame> frames = new ArrayList<>();
    for (int left = Math.min(MOST_FRAMES, in.readInt()); left > 0; left--) {
      frames.add(new Frame(Wire.readText(in), in.readInt()));
    }
    return new CrashReport(
        Wire.readText(in),
        Wire.readText(in),
        Wire.readText(in),
        Wire.readText(in),
        frames,
        in.readBoolean());
  }

  void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(frames.size());
    for (Frame frame : frames) {
      Wire.writeText(out, frame.className());
      out.writeInt(frame.line());
    }
    for (String text : List.of(type, summary, trace, origin)) {
      Wire.writeText(out, text);
    }
    out.writeBoolean(byLateReader);
  }

  private static String summary(Throwable thrown) {
    String text = String.valueOf(thrown.toString());
    return text.length() > LONGEST_SUMMARY ? text.substring(0, LONGEST_SUMMARY) + "..." : text;
  }

  private static void appendTrace(StringBuilder trace, Throwable thrown) {
    trace.append(summary(thrown)).append('\n');
    List<StackTraceElement> frames = frames(thrown);
    for (StackTraceElement frame : frames.subList(0, Math.min(MOST_TRACED, frames.size()))) {
      trace.append("\tat ").append(frame).append('\n');
    }
    if (frames.size() > MOST_TRACED) {
      trace.append("\t... and more\n");
    }
  }

  /** The stack trace, without a test framework's frames and those that called the program. */
  private static List<StackTraceElement> frames(Throwable thrown) {
    List<StackTraceElement> frames = new ArrayList<>();
    int end = 0;
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (frame.getModuleName() != null || isOwn(frame)) {
        frames.add(frame);
        end = isOwn(frame) ? frames.size() : end;
      }
    }
    return end == 0 ? frames : frames.subList(0, end);
  }

  static boolean isOwn(StackTraceElement frame) {
    boolean own = frame.getModuleName() == null;
    for (String framework : FRAMEWORKS) {
      own = own && !frame.getClassName().startsWith(framework);
    }
    return own;
  }
}

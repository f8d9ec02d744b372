package gavel.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * An uncaught exception.
 *
 * @param type the class of its innermost cause
 * @param origin the class that threw that cause, or ""
 * @param file with {@code line}, the innermost place in the program's own code; line 0 if there is
 *     none
 */
public record CrashReport(
    String type, String summary, String trace, String origin, String file, int line) {
  private static final int MOST_FRAMES = 12;
  private static final int MOST_CAUSES = 5;
  private static final int LONGEST_SUMMARY = 500;

  static CrashReport of(Throwable thrown) {
    StringBuilder trace = new StringBuilder();
    Throwable cause = thrown;
    appendTrace(trace, cause);
    for (int depth = 1; depth < MOST_CAUSES && cause.getCause() != null; depth++) {
      cause = cause.getCause();
      appendTrace(trace.append("Caused by: "), cause);
    }
    List<StackTraceElement> frames = frames(cause);
    String origin = frames.isEmpty() ? "" : frames.get(0).getClassName();
    for (StackTraceElement frame : frames) {
      if (isOwn(frame)) {
        return new CrashReport(
            cause.getClass().getName(),
            summary(cause),
            trace.toString(),
            origin,
            String.valueOf(frame.getFileName()),
            frame.getLineNumber());
      }
    }
    return new CrashReport(
        cause.getClass().getName(), summary(cause), trace.toString(), origin, "", 0);
  }

  public static CrashReport readFrom(DataInputStream in) throws IOException {
    return new CrashReport(
        Wire.readText(in),
        Wire.readText(in),
        Wire.readText(in),
        Wire.readText(in),
        Wire.readText(in),
        in.readInt());
  }

  void writeTo(DataOutputStream out) throws IOException {
    for (String text : List.of(type, summary, trace, origin, file)) {
      Wire.writeText(out, text);
    }
    out.writeInt(line);
  }

  private static String summary(Throwable thrown) {
    String text = String.valueOf(thrown.toString());
    return text.length() > LONGEST_SUMMARY ? text.substring(0, LONGEST_SUMMARY) + "..." : text;
  }

  private static void appendTrace(StringBuilder trace, Throwable thrown) {
    trace.append(summary(thrown)).append('\n');
    List<StackTraceElement> frames = frames(thrown);
    for (StackTraceElement frame : frames.subList(0, Math.min(MOST_FRAMES, frames.size()))) {
      trace.append("\tat ").append(frame).append('\n');
    }
    if (frames.size() > MOST_FRAMES) {
      trace.append("\t... and more\n");
    }
  }

  /** Without the frames that called the program. */
  private static List<StackTraceElement> frames(Throwable thrown) {
    List<StackTraceElement> frames = Arrays.asList(thrown.getStackTrace());
    for (int end = frames.size(); end > 0; end--) {
      if (isOwn(frames.get(end - 1))) {
        return frames.subList(0, end);
      }
    }
    return frames;
  }

  private static boolean isOwn(StackTraceElement frame) {
    return frame.getModuleName() == null && !frame.getClassName().startsWith("gavel.guest.");
  }
}

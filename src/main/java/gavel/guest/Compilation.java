package gavel.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The result of compiling one Java source.
 *
 * @param classes class files by binary name; none if there are errors
 * @param origins the source file of each class
 * @param launchable the classes with a main that this JDK can launch; if the file in which the
 *     program starts is known, those in it
 * @param tolerated the errors that were cut out of a tolerant compilation
 * @param losses those of the tolerated errors whose cuts may have removed a test
 */
public record Compilation(
    List<Message> errors,
    Map<String, byte[]> classes,
    Map<String, String> origins,
    List<String> launchable,
    List<Message> tolerated,
    List<Message> losses) {
  /** An error. The file is "" and the line 0 when it has no place. */
  public record Message(String file, int line, int column, String text) {}

  public static Compilation failed(List<Message> errors) {
    return new Compilation(errors, Map.of(), Map.of(), List.of(), List.of(), List.of());
  }

  public static Compilation readFrom(DataInputStream in) throws IOException {
    List<Message> errors = readMessages(in);
    Map<String, byte[]> classes = Wire.readFiles(in);
    Map<String, String> origins = new TreeMap<>();
    for (String name : classes.keySet()) {
      origins.put(name, Wire.readText(in));
    }
    return new Compilation(
        errors, classes, origins, Wire.readTexts(in), readMessages(in), readMessages(in));
  }

  public void writeTo(DataOutputStream out) throws IOException {
    write(out, errors);
    Wire.writeFiles(out, classes);
    for (String name : classes.keySet()) {
      Wire.writeText(out, origins.getOrDefault(name, ""));
    }
    Wire.writeTexts(out, launchable);
    write(out, tolerated);
    write(out, losses);
  }

  private static List<Message> readMessages(DataInputStream in) throws IOException {
    List<Message> messages = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      messages.add(new Message(Wire.readText(in), in.readInt(), in.readInt(), Wire.readText(in)));
    }
    return messages;
  }

  private static void write(DataOutputStream out, List<Message> messages) throws IOException {
    out.writeInt(messages.size());
    for (Message message : messages) {
      Wire.writeText(out, message.file());
      out.writeInt(message.line());
      out.writeInt(message.column());
      Wire.writeText(out, message.text());
    }
  }
}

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
 */
public record Compilation(
    List<Message> errors,
    Map<String, byte[]> classes,
    Map<String, String> origins,
    List<String> launchable) {
  /** An error. The file is "" and the line 0 when it has no place. */
  public record Message(String file, int line, int column, String text) {}

  public static Compilation failed(List<Message> errors) {
    return new Compilation(errors, Map.of(), Map.of(), List.of());
  }

  public static Compilation readFrom(DataInputStream in) throws IOException {
    List<Message> errors = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      errors.add(new Message(Wire.readText(in), in.readInt(), in.readInt(), Wire.readText(in)));
    }
    Map<String, byte[]> classes = Wire.readFiles(in);
    Map<String, String> origins = new TreeMap<>();
    for (String name : classes.keySet()) {
      origins.put(name, Wire.readText(in));
    }
    return new Compilation(errors, classes, origins, Wire.readTexts(in));
  }

  public void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(errors.size());
    for (Message error : errors) {
      Wire.writeText(out, error.file());
      out.writeInt(error.line());
      out.writeInt(error.column());
      Wire.writeText(out, error.text());
    }
    Wire.writeFiles(out, classes);
    for (String name : classes.keySet()) {
      Wire.writeText(out, origins.getOrDefault(name, ""));
    }
    Wire.writeTexts(out, launchable);
  }
}

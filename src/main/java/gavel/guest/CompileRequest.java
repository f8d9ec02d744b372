package gavel.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * What the Java compiler is to compile.
 *
 * @param start the file in which the program starts, or ""
 * @param sources by file name
 * @param classes compiled earlier, by binary name
 * @param jars paths; their classes outrank {@code classes}
 * @param flags options for the compiler, besides gavel's own
 * @param tolerant whether to {@link SourceRepair cut out} what has errors, and compile the rest
 */
public record CompileRequest(
    String start,
    Map<String, byte[]> sources,
    Map<String, byte[]> classes,
    List<String> jars,
    List<String> flags,
    boolean tolerant) {
  static CompileRequest readFrom(DataInputStream in) throws IOException {
    return new CompileRequest(
        Wire.readText(in),
        Wire.readFiles(in),
        Wire.readFiles(in),
        Wire.readTexts(in),
        Wire.readTexts(in),
        in.readBoolean());
  }

  public void writeTo(DataOutputStream out) throws IOException {
    Wire.writeText(out, start);
    Wire.writeFiles(out, sources);
    Wire.writeFiles(out, classes);
    Wire.writeTexts(out, jars);
    Wire.writeTexts(out, flags);
    out.writeBoolean(tolerant);
  }
}

package gavel.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What Checkstyle says of one file.
 *
 * @param failure why it could not check the file, or ""
 * @param unparsable whether that failure lies in the file's syntax
 */
public record StyleReport(List<Finding> findings, String failure, boolean unparsable) {
  /**
   * One breach of a rule.
   *
   * @param column 0 if it is about the whole line
   * @param module the name of the check in a configuration, such as "LineLength"
   */
  public record Finding(int line, int column, String module, String message) {}

  void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(findings.size());
    for (Finding finding : findings) {
      out.writeInt(finding.line());
      out.writeInt(finding.column());
      Wire.writeText(out, finding.module());
      Wire.writeText(out, finding.message());
    }
    Wire.writeText(out, failure);
    out.writeBoolean(unparsable);
  }

  public static StyleReport readFrom(DataInputStream in) throws IOException {
    List<Finding> findings = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      findings.add(new Finding(in.readInt(), in.readInt(), Wire.readText(in), Wire.readText(in)));
    }
    return new StyleReport(findings, Wire.readText(in), in.readBoolean());
  }
}

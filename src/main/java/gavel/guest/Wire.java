package gavel.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Length-prefixed values, for the pipes between gavel and its guests and for cached builds. */
public final class Wire {
  /** A guest is not trusted to state a length that fits in memory. */
  private static final int LONGEST = 32 << 20;

  private Wire() {}

  public static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  public static byte[] readBytes(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > LONGEST) {
      throw new IOException("a message claims a length of " + length);
    }
    byte[] bytes = new byte[length];
    in.readFully(bytes);
    return bytes;
  }

  public static void writeText(DataOutputStream out, String text) throws IOException {
    writeBytes(out, text.getBytes(UTF_8));
  }

  public static String readText(DataInputStream in) throws IOException {
    return new String(readBytes(in), UTF_8);
  }

  public static void writeTexts(DataOutputStream out, Collection<String> texts) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      writeText(out, text);
    }
  }

  public static List<String> readTexts(DataInputStream in) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      texts.add(readText(in));
    }
    return texts;
  }

  /** Contents by name. */
  public static void writeFiles(DataOutputStream out, Map<String, byte[]> files)
      throws IOException {
    writeTexts(out, files.keySet());
    for (byte[] content : files.values()) {
      writeBytes(out, content);
    }
  }

  public static Map<String, byte[]> readFiles(DataInputStream in) throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (String name : readTexts(in)) {
      files.put(name, readBytes(in));
    }
    return files;
  }

  public static DataInputStream requests() {
    return new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
  }

  static DataOutputStream replies() {
    return new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
  }
}

package gavel.run.sandbox;

import static java.nio.charset.StandardCharsets.US_ASCII;

import gavel.base.Causes;
import gavel.base.store.Scratch;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Loads JNA so that it leaves nothing in the user's home, and starts no process. */
public final class JnaLoader {
  private JnaLoader() {}

  /** {@code firstCall} is any native call, which makes JNA load. */
  public static synchronized void load(Scratch scratch, Runnable firstCall)
      throws UnavailableException {
    Properties settings = System.getProperties();
    // Without a search path of its own, JNA runs ldconfig to make one.
    Map<String, String> wanted =
        Map.of("jna.tmpdir", scratch.newFolder("jna").toString(), "jna.platform.library.path", "");
    List<String> added = new ArrayList<>();
    wanted.forEach(
        (name, value) -> {
          if (settings.putIfAbsent(name, value) == null) {
            added.add(name);
          }
        });
    try {
      firstCall.run();
    } catch (LinkageError e) {
      throw new UnavailableException(
          "system calls cannot be made from Java here: " + cause(e, Charset.defaultCharset()));
    } finally {
      added.forEach(settings::remove);
    }
  }

  /** JNA decodes ASCII names in the JVM's default encoding, and its error does not mention that. */
  static String cause(LinkageError failure, Charset encoding) {
    return new String("jna".getBytes(US_ASCII), encoding).equals("jna")
        ? Causes.of(ExceptionUtils.getRootCause(failure))
        : "the JVM's default encoding is "
            + encoding
            + ", which is not compatible with ASCII; remove -Dfile.encoding from JAVA_TOOL_OPTIONS, or from wherever it is set";
  }
}

package gavel.run.sandbox;
import org.apache.commons.lang3.exception.ExceptionUtils;
import java.nio.charset.Charset;
import static java.nio.charset.StandardCharsets.US_ASCII;

import gavel.base.Causes;
import gavel.base.store.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Loads JNA so that it leaves nothing in the user's home, and starts no process. */
public final class JnaLoader {
  private JnaLoader() {}

  /** {@code firstCall} is any that needs it. */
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
      throw new UnavailableException("system calls cannot be made from Java here: " + cause(e));
    } finally {
      added.forEach(settings::remove);
    }
  }

  /** JNA decodes its own ASCII names in the default encoding, and then fails with no explanation. */
  private static String cause(LinkageError failure) {
    Charset encoding = Charset.defaultCharset();
    return new String("jna".getBytes(US_ASCII), encoding).equals("jna")
        ? Causes.of(ExceptionUtils.getRootCause(failure))
        : "the JVM's default encoding is " + encoding + ", which is not compatible with ASCII; remove -Dfile.encoding from JAVA_TOOL_OPTIONS, or from wherever it is set";
  }

}

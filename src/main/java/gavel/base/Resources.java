package gavel.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;

/** Files packed into gavel's jar. */
public final class Resources {
  private Resources() {}

  public static byte[] bytes(Class<?> beside, String name) {
    try (InputStream in = requireNonNull(beside.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new JudgeException("cannot read " + name + " from gavel's jar", e);
    }
  }

  public static String text(Class<?> beside, String name) {
    return new String(bytes(beside, name), UTF_8);
  }

  public static String version() {
    return text(Resources.class, "version.txt").strip();
  }

  /** The jar, or the folder of classes, that gavel runs from. */
  public static Path location() {
    return Path.of(
        URI.create(Resources.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}

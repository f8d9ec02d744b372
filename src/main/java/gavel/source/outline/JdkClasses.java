package gavel.source.outline;

import java.lang.reflect.Modifier;
import java.util.Optional;

/** Looks up the JDK's own classes, and runs none of their code. */
public final class JdkClasses {
  private JdkClasses() {}

  public static Optional<Class<?>> named(String binaryName) {
    try {
      return Optional.of(Class.forName(binaryName, false, ClassLoader.getPlatformClassLoader()));
    } catch (ClassNotFoundException | LinkageError absent) {
      return Optional.empty();
    }
  }

  /** Whether the JDK has a public class of this name. */
  public static boolean has(String binaryName) {
    return named(binaryName).filter(found -> Modifier.isPublic(found.getModifiers())).isPresent();
  }
}

package gavel.guest;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Settles which class of a Kotlin program's jar {@link JarMain} starts, or fails. It runs none of
 * the jar's code.
 */
public final class JarCheck {
  private JarCheck() {}

  public static void main(String[] arguments) throws IOException {
    Path jar = Path.of(arguments[0]);
    List<String> mains = prefer(prefer(launchable(jar), "(.*\\.)?Main(Kt)?"), ".*Kt");
    if (mains.size() != 1) {
      System.err.println(
          mains.isEmpty()
              ? "the program has no main function; add 'fun main()' outside any class"
              : "the program has several main functions, in "
                  + String.join(", ", mains)
                  + "; keep one");
      System.exit(1);
    }
    Files.writeString(JarMain.choiceFor(jar), mains.get(0));
  }

  private static List<String> launchable(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile());
        URLClassLoader loader = JarMain.loaderOf(jar)) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(
              name ->
                  name.endsWith(".class")
                      && !name.startsWith("kotlin/")
                      && !name.startsWith("META-INF/"))
          .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
          .filter(name -> hasMain(loader, name))
          .sorted()
          .toList();
    }
  }

  private static boolean hasMain(ClassLoader loader, String name) {
    try {
      return Modifier.isStatic(
          loader.loadClass(name).getMethod("main", String[].class).getModifiers());
    } catch (ReflectiveOperationException | LinkageError none) {
      return false;
    }
  }

  private static List<String> prefer(List<String> names, String pattern) {
    List<String> preferred = names.stream().filter(name -> name.matches(pattern)).toList();
    return preferred.isEmpty() ? names : preferred;
  }
}

package gavel.guest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Decides which class of a Kotlin program's jar {@link JarMain} starts, or exits with 1. Its
 * arguments are the jar and the source file in which the program starts. It runs none of the jar's
 * code.
 */
public final class JarCheck {
  private JarCheck() {}

  public static void main(String[] arguments) throws IOException {
    Path jar = Path.of(arguments[0]);
    List<String> mains =
        prefer(
            prefer(launchable(jar, new File(arguments[1]).getName()), "(.*\\.)?Main(Kt)?"), ".*Kt");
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

  private static List<String> launchable(Path jar, String source) throws IOException {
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
          .filter(name -> hasMain(loader, name) && comesFrom(zip, name, source))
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

  /** A class file has the name of its source as a constant, in the form that writeUTF gives. */
  private static boolean comesFrom(ZipFile jar, String name, String source) {
    try (InputStream in = jar.getInputStream(jar.getEntry(name.replace('.', '/') + ".class"))) {
      ByteArrayOutputStream constant = new ByteArrayOutputStream();
      new DataOutputStream(constant).writeUTF(source);
      return new String(in.readAllBytes(), ISO_8859_1).contains(constant.toString(ISO_8859_1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> prefer(List<String> names, String pattern) {
    List<String> preferred = names.stream().filter(name -> name.matches(pattern)).toList();
    return preferred.isEmpty() ? names : preferred;
  }
}

package gavel.problem.format.descriptor;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A project's own classes outrank those of its dependencies, and a course may depend on a jar of
 * its whole solution. gavel searches libraries first, so it takes such classes out of them.
 */
final class ShadowedJar {
  private ShadowedJar() {}

  /** {@code classes} are top-level classes, as in "a/b/Stack". */
  static Data without(Path jar, Set<String> classes) {
    if (classes.isEmpty()) {
      return Data.of(jar);
    }
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      List<? extends ZipEntry> kept =
          Collections.list(zip.entries()).stream()
              .filter(entry -> !classes.contains(topLevelClassOf(entry.getName())))
              .toList();
      if (kept.size() == zip.size()) {
        return Data.of(jar);
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ZipOutputStream out = new ZipOutputStream(bytes)) {
        for (ZipEntry entry : kept) {
          ZipEntry copy = new ZipEntry(entry.getName());
          // The same jar must give the same bytes, as they are part of the problem's digest.
          copy.setTimeLocal(entry.getTimeLocal());
          out.putNextEntry(copy);
          try (InputStream in = zip.getInputStream(entry)) {
            in.transferTo(out);
          }
        }
      }
      return Data.of(bytes.toByteArray());
    } catch (IOException e) {
      throw new JudgeException("cannot read " + jar, e);
    }
  }

  private static String topLevelClassOf(String entry) {
    int end = entry.indexOf('$');
    return entry.substring(0, end >= 0 ? end : Math.max(0, entry.lastIndexOf('.')));
  }
}

package gavel.source;

import gavel.base.JudgeException;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.lang3.Strings;

/** Lists a provided jar. */
final class JarContents {
  private static final String CLASS = ".class";

  private JarContents() {}

  /** The binary names of the classes in a jar, or the name of a single class file. */
  static Set<String> classes(SourceFile library) {
    return entries(library).stream()
        .filter(name -> name.endsWith(CLASS))
        .map(name -> Strings.CS.removeEnd(name, CLASS).replace('/', '.'))
        .collect(Collectors.toSet());
  }

  private static List<String> entries(SourceFile library) {
    if (!Strings.CI.endsWith(library.name(), ".jar")) {
      return List.of(library.name());
    }
    try (ZipFile zip =
        ZipFile.builder()
            .setByteArray(library.content().head(Integer.MAX_VALUE))
            .setIgnoreLocalFileHeader(true)
            .get()) {
      return Collections.list(zip.getEntries()).stream().map(ZipEntry::getName).toList();
    } catch (IOException e) {
      throw new JudgeException("cannot read " + library.name(), e);
    }
  }
}

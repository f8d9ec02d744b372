package gavel.source;

import gavel.base.JudgeException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.lang3.Strings;

/** Lists a provided jar. */
public final class JarContents {
  private static final String CLASS = ".class";

  private JarContents() {}

  /** The binary names of the classes in a jar, or the name of a single class file. */
  public static List<String> classes(SourceFile library) {
    List<String> entries = new ArrayList<>(List.of(library.name()));
    try (ZipInputStream zip =
        new ZipInputStream(new BufferedInputStream(library.content().open()))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.add(entry.getName());
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new JudgeException("cannot read " + library.name(), e);
    }
    return entries.stream()
        .filter(name -> name.endsWith(CLASS))
        .map(name -> Strings.CS.removeEnd(name, CLASS).replace('/', '.'))
        .toList();
  }
}

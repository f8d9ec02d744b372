package gavel.run.command;

import gavel.base.store.Key;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * Gives a second name to a file that its toolchain would skip. Go, Kotlin and Node need a
 * lower-case extension, and Go ignores {@code _a.go} and {@code a_test.go}.
 */
record PlainNames(Source source) {
  private static final Pattern ODD =
      Pattern.compile("^[^\\p{L}\\p{N}]|_test\\.\\w+$|\\.\\w*[A-Z]\\w*$");

  /** The name that the toolchain is given for a unit. */
  String of(String name) {
    return isOdd(name)
        ? FilenameUtils.getPath(name)
            + "gavel"
            + Key.of(name).hex().substring(0, 8)
            + "."
            + FilenameUtils.getExtension(name).toLowerCase(Locale.ROOT)
        : name;
  }

  void placeIn(Path folder) throws IOException {
    for (SourceFile unit : renamed()) {
      BuildCache.place(folder, of(unit.name()), unit.content());
    }
  }

  /** A toolchain's message, with the names that the author gave. */
  String restoredIn(String message) {
    String restored = message;
    for (SourceFile unit : renamed()) {
      restored = restored.replace(FilenameUtils.getName(of(unit.name())), unit.simpleName());
    }
    return restored;
  }

  private List<SourceFile> renamed() {
    return source.units().stream().filter(unit -> isOdd(unit.name())).toList();
  }

  private boolean isOdd(String name) {
    return source.language().uses("{plain-") && ODD.matcher(FilenameUtils.getName(name)).find();
  }
}

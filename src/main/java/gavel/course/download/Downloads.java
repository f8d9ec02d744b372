package gavel.course.download;

import gavel.base.store.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The downloads of one batch, in the order in which the teacher named them. */
public record Downloads(List<Download> each) implements AutoCloseable {
  public static Downloads open(List<Path> paths, Function<Path, Download> opener) {
    List<Download> opened = new ArrayList<>();
    try {
      paths.forEach(path -> opened.add(opener.apply(path)));
    } catch (RuntimeException e) {
      opened.forEach(Download::close);
      throw e;
    }
    return new Downloads(List.copyOf(opened));
  }

  /** The course's platform: late work is often added as plain files. */
  public Layout layout() {
    return each.stream()
        .map(Download::layout)
        .filter(layout -> layout != Layout.PLAIN)
        .findFirst()
        .orElse(Layout.PLAIN);
  }

  /** A student who is in several downloads has an upload for each. */
  public List<Upload> uploads() {
    return each.stream().flatMap(download -> download.uploads().stream()).toList();
  }

  /** Covers every student's files. For a folder, this reads them all. */
  public Key digest() {
    return Key.of(each.stream().map(download -> download.digest().hex()).toList());
  }

  @Override
  public void close() {
    each.forEach(Download::close);
  }
}

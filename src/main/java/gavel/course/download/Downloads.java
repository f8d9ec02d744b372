package gavel.course.download;

import gavel.base.store.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** The downloads of one batch, in the order in which the teacher named them. */
public record Downloads(List<Download> each) implements AutoCloseable {
  /** For a server, whose class is its roster alone. */
  public static final Downloads NONE = new Downloads(List.of());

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

  /**
   * The layout of the course's platform. Further downloads are often plain folders of late work.
   */
  public Layout layout() {
    return each.isEmpty() ? Layout.SERVER : platformsFirst().get(0).layout();
  }

  /** The same downloads, with plain ones moved to the end. */
  public List<Download> platformsFirst() {
    return each.stream()
        .sorted(Comparator.comparing(download -> download.layout() == Layout.PLAIN))
        .toList();
  }

  /** The position of the attempt's download, counted from 1. */
  public int numberOf(Attempt attempt) {
    return 1 + each.stream().map(Download::path).toList().indexOf(attempt.download());
  }

  /** A student who is in several downloads has an upload for each. */
  public List<Upload> uploads() {
    return each.stream().flatMap(download -> download.uploads().stream()).toList();
  }

  /** A digest of every student's files. For a folder, this reads them all. */
  public Key digest() {
    return Key.of(each.stream().map(download -> download.digest().hex()).toList());
  }

  @Override
  public void close() {
    each.forEach(Download::close);
  }
}

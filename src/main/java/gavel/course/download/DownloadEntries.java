package gavel.course.download;

import gavel.base.BadInputException;
import gavel.base.store.SafeZip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Lists the entries of a download that may be students' work. */
final class DownloadEntries {
  private DownloadEntries() {}

  static List<DownloadEntry> ofFolder(Path folder, List<Path> notWork) {
    try {
      List<DownloadEntry> items = new ArrayList<>();
      Set<Path> others = new HashSet<>();
      for (Path other : notWork) {
        others.add(Files.exists(other) ? other.toRealPath() : other);
      }
      for (DownloadEntry.OnDisk child :
          new DownloadEntry.OnDisk("", folder.toRealPath()).children()) {
        // Classroom 50's scores.csv tells the groups, even when it is also the roster.
        if (!others.contains(child.path()) || Classroom50Scores.isTheFile(child)) {
          items.add(child);
        }
      }
      return items;
    } catch (IOException e) {
      throw BadInputException.unreadable(folder, e);
    }
  }

  static List<DownloadEntry> ofZip(SafeZip zip) {
    List<DownloadEntry> items =
        zip.entries().stream()
            .map(entry -> entry.renamed(entry.name().replaceFirst("^(\\./)+", "")))
            .filter(
                entry ->
                    !entry.name().isEmpty()
                        && !DownloadEntry.isLitter(
                            StringUtils.substringBefore(entry.name(), DownloadEntry.GIT)))
            .<DownloadEntry>map(entry -> new DownloadEntry.Zipped(zip, entry))
            .toList();
    return withoutWrapper(items);
  }

  /** Zipping a class's folder puts that folder around the students. */
  private static List<DownloadEntry> withoutWrapper(List<DownloadEntry> items) {
    Set<String> folders = topNames(items, true);
    if (folders.size() != 1
        || !topNames(items, false).isEmpty()
        || Layout.of(Set.of(), folders) != Layout.PLAIN) {
      return items;
    }
    int prefix = folders.iterator().next().length() + 1;
    List<DownloadEntry> inner =
        items.stream()
            .map(item -> item.isOutside() ? item : item.renamed(item.name().substring(prefix)))
            .filter(item -> !item.name().isEmpty() && !item.name().startsWith(".git/"))
            .toList();
    Set<String> innerFiles = topNames(inner, false);
    Set<String> innerFolders = topNames(inner, true);
    boolean oneStudentsFolder =
        innerFiles.size() + innerFolders.size() < 2
            && Layout.of(innerFiles, innerFolders) == Layout.PLAIN;
    return oneStudentsFolder ? items : inner;
  }

  static Set<String> topNames(List<DownloadEntry> items, boolean ofFolders) {
    return items.stream()
        .filter(item -> !item.isOutside() && item.isInFolder() == ofFolders)
        .map(DownloadEntry::top)
        .collect(Collectors.toSet());
  }
}

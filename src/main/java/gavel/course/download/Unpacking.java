package gavel.course.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.SafeText;
import gavel.base.store.SafeZip;
import gavel.base.store.SafeZip.Bounds;
import gavel.source.Languages;
import gavel.source.handin.FileListing;
import gavel.source.handin.Litter;
import gavel.source.handin.WholeHandin;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Unpacks the code, descriptors and zips in one student's upload. The rest counts towards no limit,
 * and is only listed, unless there are unit tests to see it.
 */
final class Unpacking {
  static final Bounds BOUNDS = new Bounds(ByteSize.megabytes(100), 5000, 32);

  /** Zips get more room than code, as they may hold ignored files such as a virtual environment. */
  private static final Bounds ZIP_BOUNDS =
      new Bounds(ByteSize.megabytes(1024), 1000, BOUNDS.depth());

  private static final int MOST_NESTED_ZIPS = 3;
  static final int MOST_LISTED = 100_000;
  private static final int LONGEST_PATH = 800;

  private final String student;
  private final Path root;
  private final Languages languages;
  private final List<String> listed = new ArrayList<>();
  private final Deque<Nested> zips = new ArrayDeque<>();
  private final Tally code = new Tally(BOUNDS, "source files");
  private final Tally packed = new Tally(ZIP_BOUNDS, "zips");

  private long roomForTheRest;
  private int otherFiles;

  /** {@code name} is its path in the upload, and {@code file} where it lies. */
  private record Nested(String name, Path file, int level) {}

  Unpacking(String student, Path root, Languages languages, boolean keepsTheRest) {
    roomForTheRest = keepsTheRest ? 2 * WholeHandin.ROOM.bytes() : -1;
    this.student = student;
    this.root = root;
    this.languages = languages;
  }

  /** A zip that cannot be opened refuses the upload, unless there is code beside it. */
  FileListing run(List<DownloadEntry> entries) {
    Map<SafeZip, List<SafeZip.Entry>> zipped = new HashMap<>();
    for (DownloadEntry entry : entries) {
      if (entry instanceof DownloadEntry.OnDisk onDisk) {
        copy(onDisk);
      } else if (entry instanceof DownloadEntry.Zipped inZip) {
        zipped.computeIfAbsent(inZip.zip(), absent -> new ArrayList<>()).add(inZip.entry());
      }
    }
    zipped.forEach((download, chosen) -> extract(download.labelled(student), chosen, "", 0));
    List<BadInputException> refusals = new ArrayList<>();
    for (Nested zip = zips.poll(); zip != null; zip = zips.poll()) {
      try {
        expand(zip);
      } catch (BadInputException refusal) {
        refusals.add(refusal);
        listed.add(zip.name());
      }
    }
    if (!refusals.isEmpty() && listed.stream().noneMatch(languages::isCode)) {
      throw refusals.get(0);
    }
    return FileListing.of(root, Litter.without(listed, languages));
  }

  private void copy(DownloadEntry.OnDisk entry) {
    if (!entry.isFolder()) {
      if (Files.isSymbolicLink(entry.path()) && !languages.isCode(entry.name())) {
        throw refusal(entry.name(), "is a link");
      }
      copy(entry.name(), entry.path());
      return;
    }
    String prefix = entry.name().isEmpty() ? "" : entry.name() + "/";
    FileListing.ofFolder(entry.path(), languages)
        .paths()
        .forEach(path -> copy(prefix + path, entry.path().resolve(path)));
  }

  private void copy(String name, Path file) {
    try {
      BasicFileAttributes kind =
          Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (kind.isRegularFile() && isZip(name)) {
        // A zip that the grader may not read would look like a damaged one.
        Files.newInputStream(file).close();
        packed.count(1, 0);
        zips.add(new Nested(name, file, 1));
        return;
      }
      if (kind.isRegularFile() && (isWanted(name) || takesRoomFor(name, kind.size()))) {
        code.count(isWanted(name) ? 1 : 0, isWanted(name) ? kind.size() : 0);
        Path target = target(name);
        Files.createDirectories(target.getParent());
        Files.copy(file, target);
      }
      listed.add(name);
    } catch (FileAlreadyExistsException e) {
      throw refusal(name, "is there twice");
    } catch (IOException e) {
      throw new JudgeException("cannot read " + name + " of " + student, e);
    }
  }

  private void expand(Nested nested) {
    if (nested.level() > MOST_NESTED_ZIPS) {
      throw refusal(nested.name(), "is a zip nested more than " + MOST_NESTED_ZIPS + " deep");
    }
    try (SafeZip zip = SafeZip.open(nested.file(), nested.name(), MOST_LISTED)) {
      extract(zip, zip.entries(), nested.name() + "/", nested.level());
    }
  }

  private void extract(SafeZip zip, List<SafeZip.Entry> entries, String prefix, int level) {
    List<SafeZip.Entry> files =
        entries.stream()
            .filter(entry -> !entry.isFolder() && !entry.name().isEmpty())
            .map(entry -> entry.renamed(entry.name().replaceFirst("^(\\./)+", "")))
            .toList();
    Set<String> kept =
        Set.copyOf(Litter.without(files.stream().map(SafeZip.Entry::name).toList(), languages));
    List<SafeZip.Entry> wanted = new ArrayList<>();
    List<SafeZip.Entry> inner = new ArrayList<>();
    List<SafeZip.Entry> rest = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (SafeZip.Entry entry : files) {
      if (entry.leadsOutside()) {
        // Extracting it refuses the upload, by name.
        wanted.add(entry);
      } else if (kept.contains(entry.name()) && isZip(entry.name()) && !entry.isLink()) {
        inner.add(entry);
      } else if (kept.contains(entry.name())) {
        names.add(prefix + entry.name());
        if (isWanted(entry.name()) && !entry.isLink()) {
          wanted.add(entry);
        } else if (!entry.isLink() && takesRoomFor(prefix + entry.name(), entry.size())) {
          rest.add(entry);
        }
      }
    }
    code.extract(zip, wanted, target(prefix));
    wanted.forEach(entry -> target(prefix + entry.name()));
    if (!rest.isEmpty()) {
      zip.extract(rest, target(prefix), BOUNDS, SafeZip.Links.REFUSE);
    }
    // Inner zips are extracted elsewhere, as each is replaced by a folder of the same name.
    Path aside = root.resolve(".packed-" + packed.entries);
    packed.extract(zip, inner, aside);
    inner.forEach(
        entry ->
            zips.add(new Nested(prefix + entry.name(), aside.resolve(entry.name()), level + 1)));
    listed.addAll(names);
  }

  private boolean isWanted(String name) {
    return languages.isCode(name) || name.endsWith(".yaml") || name.endsWith(".yml");
  }

  /** A file that does not fit is left out, and never gets the upload refused. */
  private boolean takesRoomFor(String name, long size) {
    boolean fits =
        size <= Math.min(roomForTheRest, WholeHandin.ROOM.bytes())
            && size >= 0
            && otherFiles < WholeHandin.MOST_FILES
            && WholeHandin.mayTake(name)
            && name.getBytes(UTF_8).length <= LONGEST_PATH
            && name.split("/").length < BOUNDS.depth();
    roomForTheRest -= fits ? size : 0;
    otherFiles += fits ? 1 : 0;
    return fits;
  }

  private static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  /** Where to unpack a file. Refuses a path that leads outside, or is too deep or too long. */
  private Path target(String name) {
    Path target = root.resolve(name).normalize();
    if (!target.startsWith(root)) {
      throw refusal(name, "leads outside the upload");
    }
    if (root.relativize(target).getNameCount() > BOUNDS.depth()) {
      throw refusal(name, "is nested more than " + BOUNDS.depth() + " deep");
    }
    if (name.getBytes(UTF_8).length > LONGEST_PATH) {
      throw refusal(name, "has too long a name");
    }
    return target;
  }

  private BadInputException refusal(String name, String cause) {
    return new BadInputException(student + ": '" + SafeText.escapeLine(name) + "' " + cause);
  }

  /** Counts files and bytes across the whole upload, and refuses it if they exceed the bounds. */
  private final class Tally {
    private final Bounds bounds;
    private final String counted;
    private long size;
    int entries;

    Tally(Bounds bounds, String counted) {
      this.bounds = bounds;
      this.counted = counted;
    }

    void extract(SafeZip zip, List<SafeZip.Entry> chosen, Path folder) {
      if (!chosen.isEmpty()) {
        count(
            chosen.size(),
            chosen.stream()
                .mapToLong(entry -> Math.min(entry.size(), bounds.size().bytes() + 1))
                .sum());
        zip.extract(chosen, folder, bounds, SafeZip.Links.REFUSE);
      }
    }

    void count(int moreEntries, long moreBytes) {
      if (entries + moreEntries > bounds.entries()) {
        throw new BadInputException(
            student + ": holds more than " + bounds.entries() + " " + counted);
      }
      if (size + moreBytes > bounds.size().bytes()) {
        throw new BadInputException(student + ": is larger than " + bounds.size() + " unpacked");
      }
      entries += moreEntries;
      size += moreBytes;
    }
  }
}

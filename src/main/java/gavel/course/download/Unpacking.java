package gavel.course.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.BadInputException;
import gavel.core.ByteSize;
import gavel.core.JudgeException;
import gavel.core.SafeText;
import gavel.store.SafeZip;
import gavel.store.SafeZip.Bounds;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Unpacks one student's upload. All its files and zips share one set of bounds. */
final class Unpacking {
  static final Bounds BOUNDS = new Bounds(ByteSize.megabytes(100), 5000, 32);
  private static final int MOST_NESTED_ZIPS = 3;

  /** Litter is not unpacked, and a checkout's .git may hold a great deal of it. */
  private static final int MOST_LISTED = 20_000;

  private static final int LONGEST_PATH = 800;

  private final String student;
  private final Path root;
  private final Deque<Nested> zips = new ArrayDeque<>();
  private long size;
  private int entries;

  private record Nested(Path file, int level) {}

  Unpacking(String student, Path root) {
    this.student = student;
    this.root = root;
  }

  /** Returns the root, and each folder below it that only wraps the rest. */
  List<Path> run(Optional<SafeZip> download, List<DownloadEntry> items) {
    try {
      Files.createDirectories(root);
      unpack(download, items);
      List<Path> wrappers = new ArrayList<>();
      List<DownloadEntry.OnDisk> content = List.of(new DownloadEntry.OnDisk("", root));
      while (content.size() == 1 && content.get(0).isFolder()) {
        wrappers.add(content.get(0).path());
        content = content.get(0).children();
      }
      return wrappers;
    } catch (IOException e) {
      throw new JudgeException("cannot unpack the work of " + student, e);
    }
  }

  private void unpack(Optional<SafeZip> download, List<DownloadEntry> items) {
    List<SafeZip.Entry> zipped = new ArrayList<>();
    for (DownloadEntry item : items) {
      if (item instanceof DownloadEntry.OnDisk onDisk) {
        copy(onDisk);
      } else if (item instanceof DownloadEntry.Zipped inZip && !item.name().isEmpty()) {
        zipped.add(inZip.entry());
      }
    }
    download.ifPresent(zip -> extract(zip.labelled(student), zipped, root, 0));
    for (Nested zip = zips.poll(); zip != null; zip = zips.poll()) {
      expand(zip);
    }
  }

  private void copy(DownloadEntry.OnDisk item) {
    Path target = root.resolve(item.name()).normalize();
    if (!target.startsWith(root)) {
      throw refusal(item.name(), "leads outside the upload");
    }
    count(1, 0);
    checkPath(target);
    try {
      BasicFileAttributes kind =
          Files.readAttributes(item.path(), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (kind.isDirectory()) {
        Files.createDirectories(target);
        item.children().forEach(this::copy);
      } else if (kind.isRegularFile()) {
        count(0, kind.size());
        Files.createDirectories(target.getParent());
        Files.copy(item.path(), target);
        noteIfZip(target, 0);
      } else {
        throw refusal(item.name(), kind.isSymbolicLink() ? "is a link" : "is not a regular file");
      }
    } catch (FileAlreadyExistsException e) {
      throw refusal(item.name(), "is there twice");
    } catch (IOException e) {
      throw new JudgeException("cannot copy " + item.path(), e);
    }
  }

  private void expand(Nested nested) {
    String name = root.relativize(nested.file()).toString();
    if (nested.level() > MOST_NESTED_ZIPS) {
      throw refusal(name, "is a zip nested more than " + MOST_NESTED_ZIPS + " deep");
    }
    Path packed = root.resolve(".packed");
    try {
      Files.move(nested.file(), packed, StandardCopyOption.REPLACE_EXISTING);
      try (SafeZip zip = SafeZip.open(packed, name, MOST_LISTED)) {
        List<SafeZip.Entry> wanted =
            zip.entries().stream().filter(entry -> !DownloadEntry.isLitter(entry.name())).toList();
        extract(zip, wanted, nested.file(), nested.level());
      }
      Files.delete(packed);
    } catch (IOException e) {
      throw new JudgeException("cannot unpack " + name, e);
    }
  }

  private void extract(SafeZip zip, List<SafeZip.Entry> wanted, Path folder, int level) {
    count(wanted.size(), 0);
    count(0, zip.extract(wanted, folder, BOUNDS, SafeZip.Links.REFUSE));
    for (SafeZip.Entry entry : wanted) {
      Path file = folder.resolve(entry.name()).normalize();
      checkPath(file);
      if (!entry.isFolder()) {
        noteIfZip(file, level);
      }
    }
  }

  private void noteIfZip(Path file, int level) {
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      zips.add(new Nested(file, level + 1));
    }
  }

  private void checkPath(Path file) {
    Path relative = root.relativize(file);
    if (relative.getNameCount() > BOUNDS.depth()) {
      throw refusal(relative.toString(), "is nested more than " + BOUNDS.depth() + " deep");
    }
    if (relative.toString().getBytes(UTF_8).length > LONGEST_PATH) {
      throw refusal(relative.toString(), "has too long a name");
    }
  }

  private void count(int moreEntries, long moreBytes) {
    entries += moreEntries;
    size += moreBytes;
    if (entries > BOUNDS.entries()) {
      throw new BadInputException(student + ": holds more than " + BOUNDS.entries() + " entries");
    }
    if (size > BOUNDS.size().bytes()) {
      throw new BadInputException(student + ": is larger than " + BOUNDS.size() + " unpacked");
    }
  }

  private BadInputException refusal(String name, String cause) {
    return new BadInputException(student + ": '" + SafeText.escapeLine(name) + "' " + cause);
  }
}

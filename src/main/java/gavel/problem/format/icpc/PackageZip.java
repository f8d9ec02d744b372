package gavel.problem.format.icpc;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.FileTrees;
import gavel.base.store.Folders;
import gavel.base.store.SafeZip;
import gavel.base.store.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Unpacks a zipped problem. What leads outside it is left out, unless grading needs it. */
public final class PackageZip {
  private static final SafeZip.Bounds BOUNDS =
      new SafeZip.Bounds(ByteSize.megabytes(8192), 100_000, 32);

  private static final Pattern TEST_DATA = Pattern.compile("(?i)\\.(in|ans|out)$");
  private static final Pattern OTHERWISE_NEEDED =
      Pattern.compile(
          "(^|/)(problem\\.(yaml|xml)$|tests/|\\.timelimit$|domjudge-problem\\.ini$|output_validators?(/|$)|data(/[^.]*|/.*\\.yaml)?$)");

  private PackageZip() {}

  public static boolean hasZipName(Path path) {
    return Set.of("zip", "kpp").contains(Folders.extension(path));
  }

  public static boolean isZip(Path path) {
    return hasZipName(path) && Files.isRegularFile(path);
  }

  /** The problem's folder: the zip's root, or the one folder in it. */
  public static Path unpack(Path file, Scratch scratch, Diagnostics diagnostics) {
    Path root = scratch.newPath("package");
    try (SafeZip zip = SafeZip.open(file, file.toString(), BOUNDS.entries())) {
      List<SafeZip.Entry> entries =
          without(
              zip.entries(),
              SafeZip.Entry::leadsOutside,
              "leads outside the package",
              file,
              diagnostics);
      try {
        zip.extract(entries, root, BOUNDS, SafeZip.Links.KEEP_INSIDE);
      } catch (BadInputException refusal) {
        if (entries.stream().noneMatch(entry -> entry.isLink() && !isNeeded(entry))) {
          throw refusal;
        }
        FileTrees.delete(root);
        zip.extract(
            without(
                entries,
                SafeZip.Entry::isLink,
                "is a link, and one of those leads outside the package",
                file,
                diagnostics),
            root,
            BOUNDS,
            SafeZip.Links.KEEP_INSIDE);
      }
      entries.stream()
          .filter(
              entry ->
                  entry.isLink() && isNeeded(entry) && !Files.exists(root.resolve(entry.name())))
          .forEach(
              link ->
                  diagnostics.error(
                      Place.of(file), "'" + link.name() + "' is a link that leads nowhere"));
    }
    diagnostics.throwIfErrors();
    List<Path> top = Folders.list(root);
    return top.size() == 1 && Files.isDirectory(top.get(0)) && !IcpcPackage.hasData(root)
        ? top.get(0)
        : root;
  }

  /** A suspect entry that grading needs is kept, so that extracting it is refused by name. */
  private static List<SafeZip.Entry> without(
      List<SafeZip.Entry> entries,
      Predicate<SafeZip.Entry> suspect,
      String why,
      Path file,
      Diagnostics diagnostics) {
    List<SafeZip.Entry> kept = new ArrayList<>();
    for (SafeZip.Entry entry : entries) {
      if (suspect.test(entry) && !isNeeded(entry)) {
        diagnostics.warning(Place.of(file), "'" + entry.name() + "' is left out: it " + why);
      } else {
        kept.add(entry);
      }
    }
    return kept;
  }

  private static boolean isNeeded(SafeZip.Entry entry) {
    return TEST_DATA.matcher(entry.name()).find() || OTHERWISE_NEEDED.matcher(entry.name()).find();
  }
}

package gavel.course.download;

import gavel.core.BadInputException;
import gavel.core.Place;
import gavel.language.Languages;
import gavel.language.handin.FileListing;
import gavel.store.Folders;
import gavel.store.Key;
import gavel.store.SafeZip;
import gavel.workbench.Workbench;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.Strings;

/** A class's work, listed by student. Nothing is unpacked until it is asked for. */
public final class Download implements AutoCloseable {
  private static final int MOST_ENTRIES = 200_000;

  private final Optional<SafeZip> zip;
  private final Layout layout;
  private final String repositoryPrefix;
  private final Receipts receipts;
  private final Map<List<String>, Upload> uploads = new LinkedHashMap<>();

  private Download(
      Path path,
      Optional<SafeZip> zip,
      List<DownloadEntry> entries,
      Optional<Layout> chosen,
      Set<String> githubNames) {
    this.zip = zip;
    List<DownloadEntry> items = entries.stream().filter(entry -> !entry.isHistory()).toList();
    Set<String> folders = DownloadEntries.topNames(items, true);
    Layout named = Layout.of(DownloadEntries.topNames(items, false), folders);
    Optional<String> assignment =
        ClassroomNames.prefix(
            folders, githubNames, Folders.name(path.toAbsolutePath().normalize()));
    layout =
        chosen.orElse(named == Layout.PLAIN && assignment.isPresent() ? Layout.CLASSROOM : named);
    repositoryPrefix =
        layout == Layout.CLASSROOM
            ? assignment.orElseGet(() -> ClassroomNames.commonPrefix(folders))
            : "";
    receipts = new Receipts(layout == Layout.BLACKBOARD ? items : List.of(), zip);
    entries.stream()
        .filter(entry -> layout != Layout.BRIGHTSPACE || !entry.name().equals(Layout.INDEX))
        .forEach(this::assign);
  }

  /**
   * Lists a folder or a zip.
   *
   * @param notWork files and folders that are no student's, should they lie in the folder
   * @param githubNames the usernames and teams on a roster of GitHub Classroom
   */
  public static Download open(
      Path path, Optional<Layout> layout, List<Path> notWork, Set<String> githubNames) {
    Download download;
    if (Files.isDirectory(path)) {
      download =
          new Download(
              path, Optional.empty(), DownloadEntries.ofFolder(path, notWork), layout, githubNames);
    } else {
      SafeZip zip = SafeZip.open(path, path.toString(), MOST_ENTRIES);
      download =
          new Download(path, Optional.of(zip), DownloadEntries.ofZip(zip), layout, githubNames);
    }
    if (download.uploads.isEmpty()) {
      download.close();
      throw new BadInputException(Place.of(path), "holds no student's work");
    }
    return download;
  }

  public Layout layout() {
    return layout;
  }

  public List<Upload> uploads() {
    return List.copyOf(uploads.values());
  }

  /**
   * Puts a student's code into an empty folder, under the names that they gave them, with each zip
   * replaced by a folder of its content.
   *
   * @return the ways in which to read their work, the likeliest first
   * @throws BadInputException if the upload is refused
   */
  public List<FileListing> unpack(Upload upload, Path folder, Languages languages) {
    Set<List<DownloadEntry>> readings = new LinkedHashSet<>();
    if (layout == Layout.CANVAS) {
      readings.add(Resubmissions.withoutSuffixes(upload.items));
    }
    readings.add(upload.items);
    List<FileListing> places = new ArrayList<>();
    for (List<DownloadEntry> items : readings) {
      Path root = folder.resolve(Integer.toString(places.size()));
      places.add(new Unpacking(upload.name(), root, languages).run(zip, items));
    }
    return places;
  }

  /** What a teacher should know of how its names were read. */
  public Optional<String> misgiving() {
    return Optional.of(uploads.values())
        .filter(all -> layout == Layout.PLAIN)
        .flatMap(SplitNames::find)
        .map(
            names ->
                "'"
                    + names.get(0)
                    + "' and '"
                    + names.get(1)
                    + "' are graded as two students, but look like one; the names fit no platform's layout, so give each student one folder, or try --layout");
  }

  /** Reads the dates of its clones' last commits. */
  public CommitTimes commitTimes(Workbench workbench) {
    return new CommitTimes(workbench, zip);
  }

  /** Covers every student's files. For a folder, this reads them all. */
  public Key digest() {
    return Key.of(
        uploads.values().stream()
            .flatMap(
                upload ->
                    upload.items.stream()
                        .map(item -> upload.name() + "/" + upload.id() + "/" + item.checksum()))
            .sorted()
            .toList());
  }

  @Override
  public void close() {
    zip.ifPresent(SafeZip::close);
  }

  private void assign(DownloadEntry item) {
    String top = item.top();
    Claim claim =
        item.isOutside() ? Claim.plain(item.name(), item.name()) : claimOf(top, item.isInFolder());
    String below = item.isOutside() ? "" : item.name().substring(top.length());
    Upload upload =
        uploads.computeIfAbsent(
            List.of(claim.id(), claim.id().isEmpty() ? claim.name() : ""),
            key -> new Upload(claim, receipts.fullName(claim.name())));
    if (!item.isHistory()) {
      String ownName =
          claim.ownName().isEmpty() ? below.replaceFirst("^/", "") : claim.ownName() + below;
      upload.add(
          claim,
          Optional.of(item.renamed(ownName))
              .filter(file -> layout != Layout.BLACKBOARD || !Receipts.isReceipt(claim, top)));
    } else if (below.startsWith(DownloadEntry.GIT)
        && item instanceof DownloadEntry.Zipped zipped
        && !item.isFolder()) {
      upload.history.add(zipped.entry().renamed(below.substring(DownloadEntry.GIT.length())));
    }
  }

  private Claim claimOf(String top, boolean isFolder) {
    Claim claim = layout.read(composed(top), isFolder);
    return layout == Layout.BLACKBOARD
        ? receipts.refine(claim, top)
        : claim.name().equals(repositoryPrefix)
            ? claim
            : claim.renamed(
                Strings.CS.removeStart(claim.name(), repositoryPrefix), claim.ownName());
  }

  /** macOS stores Hangul and accents as separate marks. */
  static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}

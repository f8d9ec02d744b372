package gavel.course.download;

import static java.util.Objects.requireNonNull;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.base.store.SafeZip;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.Strings;

/** A class's work, listed by student. Nothing is unpacked until it is asked for. */
public final class Download implements AutoCloseable {
  private static final int MOST_ENTRIES = 200_000;

  private final Path path;
  private final Optional<SafeZip> zip;
  private final Layout layout;
  private final String repositoryPrefix;
  private final Receipts receipts;
  private final Map<String, String> teams;
  private final List<Upload> uploads;

  private Download(
      Path path,
      Optional<SafeZip> zip,
      List<DownloadEntry> entries,
      Optional<Layout> chosen,
      Set<String> githubNames) {
    this.path = path;
    this.zip = zip;
    List<DownloadEntry> items = entries.stream().filter(entry -> !entry.isHistory()).toList();
    Set<String> folders = DownloadEntries.topNames(items, true);
    Layout named = Layout.of(DownloadEntries.topNames(items, false), folders);
    Optional<DownloadEntry> scores =
        items.stream().filter(Classroom50Scores::isTheFile).findFirst();
    Optional<String> assignment =
        ClassroomNames.prefix(
            folders, githubNames, Folders.name(path.toAbsolutePath().normalize()));
    layout =
        chosen.orElse(
            named == Layout.PLAIN && (assignment.isPresent() || scores.isPresent())
                ? Layout.CLASSROOM
                : named);
    repositoryPrefix =
        layout == Layout.CLASSROOM
            ? assignment.orElseGet(() -> ClassroomNames.commonPrefix(folders))
            : "";
    receipts = new Receipts(layout == Layout.BLACKBOARD ? items : List.of());
    teams =
        scores.map(file -> Classroom50Scores.teams(file, repositoryPrefix, path)).orElse(Map.of());
    uploads =
        byStudent(
            entries.stream()
                .filter(entry -> layout != Layout.BRIGHTSPACE || !entry.name().equals(Layout.INDEX))
                .filter(entry -> !scores.equals(Optional.of(entry)))
                .toList());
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
    return uploads;
  }

  /** What a teacher should know of how its names were read. */
  public Optional<String> misgiving() {
    return Optional.of(uploads)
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

  public boolean holds(Attempt attempt) {
    return attempt.download().equals(path);
  }

  /** The group in which a GitHub user works, where the download tells it. */
  public Optional<String> team(String username) {
    return Optional.ofNullable(teams.get(username.toLowerCase(Locale.ROOT)));
  }

  /** Covers every student's files. For a folder, this reads them all. */
  Key digest() {
    return Key.of(
        uploads.stream()
            .flatMap(
                upload ->
                    upload.attempts().stream()
                        .map(
                            attempt ->
                                upload.name() + "/" + upload.id() + "/" + attempt.checksum()))
            .sorted()
            .toList());
  }

  @Override
  public void close() {
    zip.ifPresent(SafeZip::close);
  }

  private List<Upload> byStudent(List<DownloadEntry> entries) {
    Map<List<String>, Claim> owners = new LinkedHashMap<>();
    Map<Claim, Map<Optional<LocalDateTime>, Attempt>> attempts = new HashMap<>();
    Map<String, Claim> claims = new HashMap<>();
    for (DownloadEntry item : entries) {
      Claim claim =
          item.isOutside()
              ? Claim.plain(item.name(), item.name())
              : claims.computeIfAbsent(
                  item.isInFolder() + item.top(), absent -> claimOf(item.top(), item.isInFolder()));
      Claim owner =
          owners.computeIfAbsent(
              List.of(claim.id(), claim.id().isEmpty() ? claim.name() : ""), absent -> claim);
      assign(
          item,
          claim,
          attempts
              .computeIfAbsent(owner, absent -> new LinkedHashMap<>())
              .computeIfAbsent(
                  claim.attempt(), absent -> new Attempt(layout, path, claim, Optional.empty())));
    }
    return owners.values().stream()
        .map(
            owner ->
                new Upload(
                    owner,
                    receipts.fullName(owner.name()),
                    requireNonNull(attempts.get(owner)).values()))
        .toList();
  }

  private void assign(DownloadEntry item, Claim claim, Attempt attempt) {
    String top = item.top();
    String below = item.isOutside() ? "" : item.name().substring(top.length());
    if (!item.isHistory()) {
      String ownName =
          claim.ownName().isEmpty() ? below.replaceFirst("^/", "") : claim.ownName() + below;
      attempt.add(
          claim,
          Optional.of(item.renamed(ownName))
              .filter(file -> layout != Layout.BLACKBOARD || !Receipts.isReceipt(claim, top)));
    } else if (below.startsWith(DownloadEntry.GIT)
        && item.renamed(below.substring(DownloadEntry.GIT.length()))
            instanceof DownloadEntry.Zipped zipped
        && !item.isFolder()) {
      attempt.history.add(zipped);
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

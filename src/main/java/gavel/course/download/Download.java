package gavel.course.download;

import static java.util.Objects.requireNonNull;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.base.store.SafeZip;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.Strings;

/** A class's work, listed by student. Nothing is unpacked until it is asked for. */
public final class Download implements AutoCloseable {
  private static final int MOST_ENTRIES = 200_000;
  private static final int LARGEST_SHEET = 32 << 20;

  private final Path path;
  private final Optional<SafeZip> zip;
  private final Layout layout;
  private final String repositoryPrefix;
  private final Receipts receipts;
  private final Map<String, String> teams;
  private final List<Upload> uploads;
  private final List<DownloadEntry> ownFiles;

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
    ownFiles = items.stream().filter(entry -> layout.isOwnFile(entry.name())).toList();
    receipts = new Receipts(layout == Layout.BLACKBOARD ? items : List.of());
    teams =
        scores.map(file -> Classroom50Scores.teams(file, repositoryPrefix, path)).orElse(Map.of());
    uploads =
        byStudent(
            entries.stream()
                .filter(entry -> !layout.isOwnFile(entry.name()))
                .filter(entry -> !scores.equals(Optional.of(entry)))
                .toList());
  }

  /**
   * Lists a folder or a zip.
   *
   * @param notWork files and folders to skip if they lie inside the download, such as the roster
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

  /** A warning, if some names look like one student's files but are read as several students. */
  public Optional<String> warning() {
    String warning =
        "'%s' and '%s' are graded as two students, but look like one; the names fit no platform's layout, so give each student one folder, or try --layout";
    return SplitNames.find(layout == Layout.PLAIN ? uploads : List.of())
        .map(names -> warning.formatted(names.get(0), names.get(1)));
  }

  /** For each GitHub user who works in a group, by username in lower case: the group's name. */
  public Map<String, String> teams() {
    return teams;
  }

  /** A sheet that came with the work, such as {@link ServerName#ROSTER}. */
  public Optional<Data> sheet(String name) {
    return ownFiles.stream()
        .filter(file -> file.name().equals(name))
        .findFirst()
        .map(file -> file.head(LARGEST_SHEET));
  }

  /** The folder or zip, as the teacher typed it. */
  public Path path() {
    return path;
  }

  /** A digest of every student's files. For a folder, this reads them all. */
  Key digest() {
    List<String> parts = new ArrayList<>();
    for (Upload upload : uploads) {
      String owner = upload.name() + "/" + upload.id() + "/";
      upload.attempts().forEach(attempt -> parts.add(owner + attempt.checksum()));
    }
    return Key.of(parts.stream().sorted().toList());
  }

  @Override
  public void close() {
    zip.ifPresent(SafeZip::close);
  }

  private List<Upload> byStudent(List<DownloadEntry> entries) {
    Map<List<String>, ParsedName> owners = new LinkedHashMap<>();
    // Canvas names no time, but files in time and late files cannot be one upload.
    Map<ParsedName, Map<List<?>, Attempt>> attempts = new HashMap<>();
    Map<String, ParsedName> parsedNames = new HashMap<>();
    FormerNames formerNames =
        sheet(ServerName.FORMER_NAMES)
            .map(file -> FormerNames.parse(file.text()))
            .orElse(FormerNames.NONE);
    for (DownloadEntry item : entries) {
      ParsedName parsed =
          item.isOutside()
              ? ParsedName.plain(item.name(), item.name())
              : parsedNames.computeIfAbsent(
                  item.isInFolder() + item.top(), absent -> parse(item.top(), item.isInFolder()));
      ParsedName owner =
          owners.computeIfAbsent(
              List.of(parsed.id(), parsed.id().isEmpty() ? parsed.name() : ""), absent -> parsed);
      assign(
          item,
          parsed,
          attempts
              .computeIfAbsent(owner, absent -> new LinkedHashMap<>())
              .computeIfAbsent(
                  List.of(
                      parsed.attempt(),
                      parsed.late(),
                      layout == Layout.SERVER ? parsed.serial() : 0),
                  absent -> new Attempt(layout, path, parsed, Optional.empty(), formerNames)));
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

  private void assign(DownloadEntry item, ParsedName parsed, Attempt attempt) {
    String top = item.top();
    String below = item.isOutside() ? "" : item.name().substring(top.length());
    if (!item.isHistory()) {
      String ownName =
          parsed.ownName().isEmpty() ? below.replaceFirst("^/", "") : parsed.ownName() + below;
      attempt.add(
          parsed,
          Optional.of(item.renamed(ownName))
              .filter(file -> layout != Layout.BLACKBOARD || !Receipts.isReceipt(parsed, top)));
    } else if (below.startsWith(DownloadEntry.GIT)
        && item.renamed(below.substring(DownloadEntry.GIT.length()))
            instanceof DownloadEntry.Zipped zipped
        && !item.isFolder()) {
      attempt.history.add(zipped);
    }
  }

  private ParsedName parse(String top, boolean isFolder) {
    ParsedName parsed = layout.read(composed(top), isFolder);
    return layout == Layout.BLACKBOARD
        ? receipts.refine(parsed, top)
        : parsed.name().equals(repositoryPrefix)
            ? parsed
            : parsed.renamed(
                Strings.CS.removeStart(parsed.name(), repositoryPrefix), parsed.ownName());
  }

  /** macOS stores Hangul and accents as separate marks. */
  static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}

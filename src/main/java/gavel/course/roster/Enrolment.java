package gavel.course.roster;

import static java.util.Objects.requireNonNull;

import gavel.base.BadInputException;
import gavel.base.Lazy;
import gavel.base.NaturalOrder;
import gavel.base.Place;
import gavel.course.download.Download;
import gavel.course.download.Downloads;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import gavel.course.roster.Sheet.Row;
import gavel.course.sheet.Heading;
import gavel.course.sheet.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Everyone in the download or on the roster, in the order of the gradebook. */
public final class Enrolment {
  private static final Pattern UNFIT_FOR_A_FILE =
      Pattern.compile("[^\\p{L}\\p{M}\\p{N} _,.()@+-]|^[ .-]");
  private static final int LONGEST_PAGE_NAME = 50;

  private final Downloads downloads;
  private final Optional<Roster> roster;
  private final Lazy<StudentIndex> index = new Lazy<>(this::index);
  private final Map<Student, Entry> entries = new LinkedHashMap<>();

  private record Entry(String called, String id, Optional<Upload> upload, Optional<Row> row) {
    String labelWithId() {
      return id.isEmpty() ? called : called + "_" + id;
    }

    boolean fits(Upload other) {
      String platformId = upload.map(Upload::id).orElse("");
      if (!platformId.isEmpty() && !other.id().isEmpty()) {
        return platformId.equals(other.id());
      }
      String name = Names.folded(other.name());
      return Stream.of(called, labelWithId(), id).map(Names::folded).anyMatch(name::equals);
    }
  }

  public Enrolment(Downloads downloads, Optional<Roster> roster) {
    this.roster = roster;
    this.downloads = downloads;
    Set<Upload> unlisted = new HashSet<>(downloads.uploads());
    List<Entry> all =
        new ArrayList<>(roster.map(listed -> listedEntries(listed, unlisted)).orElse(List.of()));
    for (Download download : downloads.platformsFirst()) {
      addUnlisted(download, download.uploads().stream().filter(unlisted::contains).toList(), all);
    }
    if (roster.isEmpty()) {
      addTeammates(all);
    }
    all.sort(
        Comparator.comparing(Entry::called, NaturalOrder::compare)
            .thenComparing(Entry::id, NaturalOrder::compare));
    name(all);
  }

  public List<Student> students() {
    return List.copyOf(entries.keySet());
  }

  public Optional<Upload> upload(Student student) {
    return requireNonNull(entries.get(student)).upload();
  }

  /**
   * The student whom a teacher means by a name, an id, a username or an address.
   *
   * @throws BadInputException if there is none, or several
   */
  public Student find(String typed) {
    return index.get().find(typed);
  }

  Set<Student> fitting(String typed) {
    return index.get().fitting(typed);
  }

  private StudentIndex index() {
    StudentIndex made = new StudentIndex();
    for (Student student : students()) {
      Entry entry = requireNonNull(entries.get(student));
      List<String> names = new ArrayList<>(List.of(student.label(), student.id(), student.name()));
      names.addAll(List.of(entry.called(), entry.upload().map(Upload::id).orElse("")));
      entry.row().ifPresent(row -> names.addAll(roster.orElseThrow().identifiers(row)));
      // If a team's repository and a user have one name, the teacher means the user.
      if (!student.unlisted() || layout() != Layout.CLASSROOM || !isListed(entry.called())) {
        made.add(student, names);
      }
    }
    return made;
  }

  private boolean isListed(String username) {
    return rows().values().stream()
        .anyMatch(row -> roster.orElseThrow().cell(row, Heading.LOGIN).equalsIgnoreCase(username));
  }

  Layout layout() {
    return downloads.layout();
  }

  Downloads downloads() {
    return downloads;
  }

  /** The student's group on the platform, if the roster or a download has it. */
  Optional<String> team(Student student) {
    return roster.isEmpty()
        ? teamInDownloads(student.label())
        : row(student).flatMap(row -> team(roster.orElseThrow(), row));
  }

  /**
   * Up to version 4.0, Moodle gives each member of a team a copy of its work, named "Team-Student".
   */
  Optional<String> copiedTeam(Student student) {
    return roster
        .filter(any -> layout() == Layout.MOODLE)
        .flatMap(listed -> listed.column("group"))
        .flatMap(column -> row(student).map(row -> row.cell(column)))
        .filter(
            team ->
                upload(student).filter(upload -> upload.name().startsWith(team + "-")).isPresent());
  }

  /** The team whose work it is, for an upload to a Moodle team assignment. */
  Optional<ImportSheet.Team> moodleTeam(Upload upload) {
    return roster
        .filter(listed -> listed.hasMoodleTeams() && upload.isNamedByThePlatform())
        .map(any -> new ImportSheet.Team(upload.id(), upload.name()));
  }

  private Optional<String> team(Roster listed, Row row) {
    return Optional.of(listed.team(row))
        .filter(team -> !team.isEmpty())
        .or(() -> layout() == Layout.SERVER ? new Worksheet(listed).team(row) : Optional.empty())
        .or(() -> teamInDownloads(listed.cell(row, Heading.LOGIN)));
  }

  private Optional<String> teamInDownloads(String username) {
    return downloads.each().stream()
        .flatMap(
            download -> Stream.ofNullable(download.teams().get(username.toLowerCase(Locale.ROOT))))
        .findFirst();
  }

  Optional<Roster> roster() {
    return roster;
  }

  /** The students who are on the roster, in the order of the gradebook. */
  Map<Student, Row> rows() {
    Map<Student, Row> rows = new LinkedHashMap<>();
    entries.forEach((student, entry) -> entry.row().ifPresent(row -> rows.put(student, row)));
    return rows;
  }

  Optional<Row> row(Student student) {
    return requireNonNull(entries.get(student)).row();
  }

  /**
   * An entry for each row of the roster. Removes the uploads that it matches from {@code unlisted}.
   */
  private List<Entry> listedEntries(Roster roster, Set<Upload> unlisted) {
    List<Matching> ways = new ArrayList<>();
    Map<Row, Upload> pairs = new HashMap<>();
    Set<String> teams =
        roster.students().stream()
            .map(row -> Groups.keyOf(roster.team(row)))
            .collect(Collectors.toSet());
    for (Download download : downloads.platformsFirst()) {
      Optional<Matching> way = Matching.best(roster, download);
      // The teacher names mended files as the gradebook does, and addUnlisted reads such names.
      boolean isFurther =
          download.layout() == Layout.PLAIN && !download.equals(downloads.platformsFirst().get(0));
      way.ifPresent(ways::add);
      Map<Row, Upload> found =
          new HashMap<>(
              way.map(known -> known.pairs(roster, download.uploads(), isFurther))
                  .orElse(Map.of()));
      // A repository that is named after a team is the team's, even if a user has that name.
      found
          .values()
          .removeIf(
              upload ->
                  download.layout() == Layout.CLASSROOM
                      && teams.contains(Groups.keyOf(upload.name())));
      found.values().forEach(unlisted::remove);
      found.forEach((row, upload) -> pairs.merge(row, upload, Upload::followedBy));
    }
    // It is fine that no upload is a student's if the roster has teams, as uploads may be named
    // after those.
    if (ways.isEmpty()
        && !downloads.each().isEmpty()
        && roster.students().stream().allMatch(row -> team(roster, row).isEmpty())) {
      throw roster.fault(
          0,
          "lists none of the download's students, such as '"
              + downloads.uploads().get(0).name()
              + "'; one of its columns must hold their names or ids");
    }
    Matching matching = ways.isEmpty() ? Matching.none(roster, layout()) : ways.get(0);
    List<Entry> entries = new ArrayList<>();
    for (Row row : roster.students()) {
      Optional<Upload> upload = Optional.ofNullable(pairs.get(row));
      String listedId = Strings.CS.removeStart(roster.cell(row, Heading.ID), "#");
      // Brightspace shows its own number for a student nowhere else.
      String id =
          firstOf(
              layout() == Layout.BRIGHTSPACE ? listedId : "",
              upload.map(Upload::id).orElse(""),
              layout() == Layout.MOODLE ? Roster.participant(row.cell(0)).orElse("") : "",
              listedId);
      String called =
          firstOf(
              upload.map(Upload::name).orElse(""),
              matching.shown().apply(row),
              roster.cell(row, Heading.values()),
              id);
      entries.add(new Entry(called, id, upload, Optional.of(row)));
    }
    return entries;
  }

  /**
   * Joins each upload to the same student's entry from another download, or else gives it its own.
   */
  private void addUnlisted(Download download, List<Upload> uploads, List<Entry> all) {
    boolean isFirst = download.equals(downloads.platformsFirst().get(0));
    // A platform's upload that the roster did not match is never the work of a student who is only
    // on the roster.
    List<Entry> earlier =
        all.stream()
            .filter(
                entry ->
                    !isFirst && (download.layout() == Layout.PLAIN || entry.upload().isPresent()))
            .toList();
    Set<Entry> joined = new HashSet<>();
    for (Upload upload : uploads) {
      List<Entry> same = fitting(upload, earlier);
      if (same.size() > 1 && !upload.isNamedByThePlatform()) {
        throw new BadInputException(
            Place.of(download.path()),
            "'"
                + upload.name()
                + "' could be "
                + same.stream().map(Entry::labelWithId).collect(Collectors.joining(" or "))
                + "; name it as the gradebook does");
      }
      if (same.size() == 1 && joined.add(same.get(0))) {
        Entry entry = same.get(0);
        Upload both = entry.upload().map(first -> first.followedBy(upload)).orElse(upload);
        all.set(
            all.indexOf(entry),
            new Entry(
                entry.called(), firstOf(entry.id(), both.id()), Optional.of(both), entry.row()));
      } else {
        all.add(new Entry(upload.name(), upload.id(), Optional.of(upload), Optional.empty()));
      }
    }
  }

  /**
   * The entries that an upload could belong to. One of exactly its name comes before those that are
   * alike.
   */
  private static List<Entry> fitting(Upload upload, List<Entry> entries) {
    List<Entry> alike = entries.stream().filter(entry -> entry.fits(upload)).toList();
    List<Entry> exact =
        alike.stream().filter(entry -> entry.called().equals(upload.name())).toList();
    return exact.isEmpty() ? alike : exact;
  }

  /**
   * Without a roster, members of a group who have no clone of their own are known only from
   * scores.csv.
   */
  private void addTeammates(List<Entry> all) {
    Set<String> known =
        all.stream()
            .map(entry -> entry.called().toLowerCase(Locale.ROOT))
            .collect(Collectors.toCollection(HashSet::new));
    downloads.each().stream()
        .flatMap(download -> download.teams().keySet().stream())
        .filter(known::add)
        .forEach(username -> all.add(new Entry(username, "", Optional.empty(), Optional.empty())));
  }

  private void name(List<Entry> all) {
    Map<String, Long> namesakes =
        all.stream().collect(Collectors.groupingBy(Entry::called, Collectors.counting()));
    Set<String> labels = new HashSet<>();
    Set<String> pages = new HashSet<>();
    for (Entry entry : all) {
      boolean shared = namesakes.getOrDefault(entry.called(), 0L) > 1;
      String label = unused(shared ? entry.labelWithId() : entry.called(), labels::add);
      String page = unused(fitForAFile(label), name -> pages.add(Names.folded(name)));
      entries.put(
          new Student(
              label,
              entry.id(),
              roster
                  .flatMap(listed -> entry.row().map(listed::name))
                  .filter(name -> !name.isEmpty())
                  .or(() -> entry.upload().map(Upload::fullName))
                  .orElse(""),
              entry.upload().isPresent(),
              false,
              roster.isPresent() && entry.row().isEmpty(),
              page + ".html",
              roster.flatMap(listed -> entry.row().map(listed::identifiers)).orElse(List.of())),
          entry);
    }
  }

  private static String unused(String wanted, Predicate<String> take) {
    String name = wanted;
    for (int number = 2; !take.test(name); number++) {
      name = wanted + " (" + number + ")";
    }
    return name;
  }

  private static String fitForAFile(String label) {
    String fit = UNFIT_FOR_A_FILE.matcher(label).replaceAll("_");
    int length = Math.min(LONGEST_PAGE_NAME, fit.codePointCount(0, fit.length()));
    return fit.isEmpty() ? "_" : fit.substring(0, fit.offsetByCodePoints(0, length));
  }

  private static String firstOf(String... choices) {
    return Stream.of(choices).filter(choice -> !choice.isEmpty()).findFirst().orElse("");
  }
}

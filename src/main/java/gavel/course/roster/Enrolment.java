package gavel.course.roster;

import static java.util.Objects.requireNonNull;

import gavel.base.BadInputException;
import gavel.base.Lazy;
import gavel.base.NaturalOrder;
import gavel.course.download.Download;
import gavel.course.download.Downloads;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import gavel.course.roster.Sheet.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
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
  private final Map<Student, Entry> seats = new LinkedHashMap<>();

  private record Entry(String called, String id, Optional<Upload> upload, Optional<Row> row) {}

  public Enrolment(Downloads downloads, Optional<Roster> roster) {
    this.roster = roster;
    this.downloads = downloads;
    Set<Upload> unlisted = new HashSet<>(downloads.uploads());
    List<Entry> all =
        new ArrayList<>(roster.map(listed -> listedSeats(listed, unlisted)).orElse(List.of()));
    downloads
        .each()
        .forEach(
            download ->
                addUnlisted(
                    download.uploads().stream().filter(unlisted::contains).toList(),
                    download,
                    all));
    all.sort(
        Comparator.comparing(Entry::called, NaturalOrder::compare)
            .thenComparing(Entry::id, NaturalOrder::compare));
    name(all);
  }

  public List<Student> students() {
    return List.copyOf(seats.keySet());
  }

  public Optional<Upload> upload(Student student) {
    return requireNonNull(seats.get(student)).upload();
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
    seats.forEach(
        (student, seat) -> {
          Stream<String> cells =
              roster.stream()
                  .flatMap(
                      listed ->
                          seat.row().stream()
                              .flatMap(
                                  row ->
                                      listed
                                          .columns(
                                              Heading.STUDENT,
                                              Heading.ID,
                                              Heading.LOGIN,
                                              Heading.EMAIL)
                                          .stream()
                                          .map(row::cell)));
          made.add(
              student,
              Stream.concat(
                      Stream.of(
                          student.label(),
                          student.id(),
                          student.name(),
                          seat.called(),
                          seat.upload().map(Upload::id).orElse("")),
                      cells)
                  .toList());
        });
    return made;
  }

  Layout layout() {
    return downloads.layout();
  }

  boolean hasSeveralDownloads() {
    return downloads.each().size() > 1;
  }

  /** The student's group on the platform, if the roster or a download tells it. */
  Optional<String> team(Student student) {
    return roster.flatMap(listed -> row(student).flatMap(row -> team(listed, row)));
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
        .or(
            () ->
                downloads.each().stream()
                    .flatMap(download -> download.team(listed.cell(row, Heading.LOGIN)).stream())
                    .findFirst());
  }

  Optional<Roster> roster() {
    return roster;
  }

  Optional<Row> row(Student student) {
    return requireNonNull(seats.get(student)).row();
  }

  /**
   * Each download has its own way to name students. Takes those it finds out of {@code unlisted}.
   */
  private List<Entry> listedSeats(Roster roster, Set<Upload> unlisted) {
    List<Matching> ways = new ArrayList<>();
    Map<Row, Upload> pairs = new HashMap<>();
    for (Download download : downloads.each()) {
      Optional<Matching> way = Matching.best(roster, download);
      way.ifPresent(ways::add);
      Map<Row, Upload> found =
          way.map(known -> known.pairs(roster, download.uploads())).orElse(Map.of());
      found.values().forEach(unlisted::remove);
      found.forEach((row, upload) -> pairs.merge(row, upload, Upload::followedBy));
    }
    // Where all the work is under the names of teams, the roster's teams lead to it.
    if (ways.isEmpty() && roster.students().stream().allMatch(row -> team(roster, row).isEmpty())) {
      throw roster.fault(
          0,
          "lists none of the download's students, such as '"
              + downloads.uploads().get(0).name()
              + "'; one of its columns must hold their names or ids");
    }
    Matching matching = ways.isEmpty() ? Matching.none(roster) : ways.get(0);
    List<Entry> seats = new ArrayList<>();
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
      seats.add(new Entry(called, id, upload, Optional.of(row)));
    }
    return seats;
  }

  /**
   * Work that no row of a roster claims joins the same student's from an earlier download, if there
   * is any.
   */
  private static void addUnlisted(List<Upload> uploads, Download download, List<Entry> all) {
    List<Entry> earlier =
        all.stream()
            .filter(
                entry ->
                    entry
                        .upload()
                        .filter(upload -> upload.attempts().stream().noneMatch(download::holds))
                        .isPresent())
            .toList();
    Set<Entry> joined = new HashSet<>();
    for (Upload upload : uploads) {
      List<Entry> same =
          earlier.stream()
              .filter(entry -> isOneStudent(entry.upload().orElseThrow(), upload))
              .toList();
      if (same.size() == 1 && joined.add(same.get(0))) {
        Entry entry = same.get(0);
        Upload both = entry.upload().orElseThrow().followedBy(upload);
        all.set(
            all.indexOf(entry),
            new Entry(
                entry.called(), firstOf(entry.id(), both.id()), Optional.of(both), entry.row()));
      } else {
        all.add(new Entry(upload.name(), upload.id(), Optional.of(upload), Optional.empty()));
      }
    }
  }

  private static boolean isOneStudent(Upload one, Upload other) {
    boolean bothHaveIds = !one.id().isEmpty() && !other.id().isEmpty();
    return bothHaveIds
        ? one.id().equals(other.id())
        : Names.folded(one.name()).equals(Names.folded(other.name()));
  }

  private void name(List<Entry> all) {
    Map<String, Long> namesakes =
        all.stream().collect(Collectors.groupingBy(Entry::called, Collectors.counting()));
    Set<String> labels = new HashSet<>();
    Set<String> pages = new HashSet<>();
    for (Entry seat : all) {
      boolean shared = namesakes.getOrDefault(seat.called(), 0L) > 1 && !seat.id().isEmpty();
      String label = unused(shared ? seat.called() + "_" + seat.id() : seat.called(), labels::add);
      String page = unused(fitForAFile(label), name -> pages.add(Names.folded(name)));
      seats.put(
          new Student(
              label,
              seat.id(),
              roster
                  .flatMap(listed -> seat.row().map(listed::name))
                  .filter(name -> !name.isEmpty())
                  .or(() -> seat.upload().map(Upload::fullName))
                  .orElse(""),
              seat.upload().isPresent(),
              seat.upload().map(upload -> upload.last().late()).orElse(false),
              roster.isPresent() && seat.row().isEmpty(),
              page + ".html"),
          seat);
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

package gavel.course.roster;

import static java.util.Objects.requireNonNull;

import gavel.core.BadInputException;
import gavel.core.Lazy;
import gavel.core.NaturalOrder;
import gavel.course.download.Download;
import gavel.course.download.Layout;
import gavel.course.download.Upload;
import gavel.course.roster.Sheet.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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

  private final Layout layout;
  private final Optional<Roster> roster;
  private final Lazy<StudentIndex> index = new Lazy<>(this::index);
  private final Map<Student, Entry> seats = new LinkedHashMap<>();

  private record Entry(String called, String id, Optional<Upload> upload, Optional<Row> row) {}

  public Enrolment(Download download, Optional<Roster> roster) {
    this.roster = roster;
    layout = download.layout();
    List<Entry> all = new ArrayList<>();
    Set<Upload> unlisted = new LinkedHashSet<>(download.uploads());
    roster.ifPresent(listed -> all.addAll(listedSeats(listed, download)));
    all.forEach(seat -> seat.upload().ifPresent(unlisted::remove));
    for (Upload upload : unlisted) {
      all.add(new Entry(upload.name(), upload.id(), Optional.of(upload), Optional.empty()));
    }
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
    return layout;
  }

  Optional<Roster> roster() {
    return roster;
  }

  Optional<Row> row(Student student) {
    return requireNonNull(seats.get(student)).row();
  }

  private static List<Entry> listedSeats(Roster roster, Download download) {
    Matching matching = Matching.best(roster, download);
    Map<Row, Upload> pairs = matching.pairs(roster, download.uploads());
    List<Entry> seats = new ArrayList<>();
    for (Row row : roster.students()) {
      Optional<Upload> upload = Optional.ofNullable(pairs.get(row));
      String listedId = Strings.CS.removeStart(roster.cell(row, Heading.ID), "#");
      // Brightspace shows its own number for a student nowhere else.
      String id =
          firstOf(
              download.layout() == Layout.BRIGHTSPACE ? listedId : "",
              upload.map(Upload::id).orElse(""),
              download.layout() == Layout.MOODLE ? Roster.participant(row.cell(0)).orElse("") : "",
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
              seat.upload().map(Upload::late).orElse(false),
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

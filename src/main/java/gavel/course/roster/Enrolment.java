package gavel.course.roster;

import static java.util.Objects.requireNonNull;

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

/** Everyone in the download or on the roster, in the order of the gradebook. */
public final class Enrolment {
  private static final Pattern UNFIT_FOR_A_FILE =
      Pattern.compile("[^\\p{L}\\p{M}\\p{N} _,.()@+-]|^[ .-]");
  private static final int LONGEST_PAGE_NAME = 50;

  private final Optional<Roster> roster;
  private final Map<Student, Seat> seats = new LinkedHashMap<>();

  private record Seat(String called, String id, Optional<Upload> upload, Optional<Row> row) {}

  public Enrolment(Download download, Optional<Roster> roster) {
    this.roster = roster;
    List<Seat> all = new ArrayList<>();
    Set<Upload> unlisted = new LinkedHashSet<>(download.uploads());
    roster.ifPresent(listed -> all.addAll(listedSeats(listed, download)));
    all.forEach(seat -> seat.upload().ifPresent(unlisted::remove));
    for (Upload upload : unlisted) {
      all.add(new Seat(upload.name(), upload.id(), Optional.of(upload), Optional.empty()));
    }
    all.sort(
        Comparator.comparing(Seat::called, NaturalOrder::compare)
            .thenComparing(Seat::id, NaturalOrder::compare));
    name(all);
  }

  public List<Student> students() {
    return List.copyOf(seats.keySet());
  }

  public Optional<Upload> upload(Student student) {
    return requireNonNull(seats.get(student)).upload();
  }

  Optional<Roster> roster() {
    return roster;
  }

  Optional<Row> row(Student student) {
    return requireNonNull(seats.get(student)).row();
  }

  private static List<Seat> listedSeats(Roster roster, Download download) {
    Matching matching = Matching.best(roster, download);
    Map<Row, Upload> pairs = matching.pairs(roster, download.uploads());
    List<Seat> seats = new ArrayList<>();
    for (Row row : roster.students()) {
      Optional<Upload> upload = Optional.ofNullable(pairs.get(row));
      String listedId = roster.cell(row, Heading.ID);
      String id =
          firstOf(
              upload.map(Upload::id).orElse(""),
              download.layout() == Layout.MOODLE ? Roster.participant(row.cell(0)).orElse("") : "",
              listedId);
      String called =
          firstOf(
              upload.map(Upload::name).orElse(""),
              matching.shown().apply(row),
              roster.cell(row, Heading.values()),
              id);
      seats.add(new Seat(called, id, upload, Optional.of(row)));
    }
    return seats;
  }

  private void name(List<Seat> all) {
    Map<String, Long> namesakes =
        all.stream().collect(Collectors.groupingBy(Seat::called, Collectors.counting()));
    Set<String> labels = new HashSet<>();
    Set<String> pages = new HashSet<>();
    for (Seat seat : all) {
      boolean shared = namesakes.getOrDefault(seat.called(), 0L) > 1 && !seat.id().isEmpty();
      String label = unused(shared ? seat.called() + "_" + seat.id() : seat.called(), labels::add);
      String page = unused(fitForAFile(label), name -> pages.add(Names.folded(name)));
      seats.put(
          new Student(
              label,
              seat.id(),
              roster.flatMap(listed -> seat.row().map(listed::name)).orElse(""),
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

package gavel.course.roster;

import gavel.base.BadInputException;
import gavel.base.store.Data;
import gavel.course.assignment.Assignment;
import gavel.course.download.Downloads;
import gavel.course.roster.Sheet.Row;
import gavel.course.sheet.Names;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A server's students, each under a user name. They are those of `batch` with the same roster. */
public final class ClassList {
  public static final ClassList EMPTY = new ClassList(Optional.empty());

  /** The user name of whoever starts a server, which no student may have. */
  public static final String STAFF = "staff";

  private static final String FIT_FOR_AN_ADDRESS = "(?!\\.+$)[^/\\\\%;\\p{Cntrl}]{1,100}";

  private final Enrolment enrolment;
  private final Map<String, Student> byName = new LinkedHashMap<>();
  private final Map<String, String> teams = new HashMap<>();
  private final Map<String, String> contestTeams = new HashMap<>();
  private final Map<String, Set<String>> byIdentifier = new HashMap<>();

  private ClassList(Optional<Roster> roster) {
    enrolment = new Enrolment(Downloads.NONE, roster);
    for (Map.Entry<Student, Row> listed : enrolment.rows().entrySet()) {
      Student student = listed.getKey();
      String name = student.label();
      byName.put(
          name,
          new Student(
              name,
              student.id(),
              student.name(),
              false,
              false,
              false,
              name,
              student.identifiers()));
      enrolment.team(student).ifPresent(team -> teams.put(name, team));
      Stream.of("team", "teamname", "group", "groupname")
          .flatMap(heading -> roster.orElseThrow().column(heading).stream())
          .findFirst()
          .map(listed.getValue()::cell)
          .filter(team -> !team.matches(Worksheet.NO_TEAM))
          .or(() -> enrolment.team(student))
          .ifPresent(team -> contestTeams.put(name, team));
      for (String identifier : roster.orElseThrow().identifiers(listed.getValue())) {
        byIdentifier.computeIfAbsent(lower(identifier), absent -> new HashSet<>()).add(name);
      }
    }
    byIdentifier.remove("");
  }

  /** Refuses a roster on which two students would have one user name. */
  public static ClassList read(Path file) {
    Roster roster = Roster.read(file, Downloads.NONE);
    Map<String, Row> seen = new HashMap<>();
    for (Row row : roster.students()) {
      String name = roster.userName(row);
      Row earlier = seen.put(lower(name), row);
      if (earlier != null) {
        throw roster.fault(
            row.line(),
            "'"
                + name
                + "' is also on line "
                + earlier.line()
                + "; give each student a username of their own");
      }
      if (!isAUserName(name) || name.equalsIgnoreCase(STAFF)) {
        throw roster.fault(
            row.line(),
            "'" + name + "' cannot be a student's user name; give them a column 'username'");
      }
    }
    return new ClassList(Optional.of(roster));
  }

  public static boolean isAUserName(String name) {
    return name.matches(FIT_FOR_AN_ADDRESS) && name.equals(name.strip());
  }

  /** In the order of the gradebook. */
  public Collection<Student> students() {
    return byName.values();
  }

  public boolean has(String userName) {
    return byName.containsKey(userName);
  }

  /** Someone who has left the roster is marked as unlisted. */
  public Student student(String userName) {
    return byName.getOrDefault(
        userName, new Student(userName, "", "", false, false, true, userName, List.of()));
  }

  /** The user name of whom a teacher means. See {@link Enrolment#find}. */
  public String find(String typed) {
    return enrolment.find(typed).label();
  }

  /** The one student who has exactly this id, username or address, apart from letter case. */
  public Optional<String> identifiedBy(String identifier) {
    return only(byIdentifier.getOrDefault(lower(identifier), Set.of()));
  }

  /**
   * The groups that the roster itself has, by their members' user names. In a course, a column
   * 'group' may mean a whole section, so only a contest takes it.
   */
  public Map<String, String> teams(Assignment assignment) {
    return assignment.contest().isPresent() ? contestTeams : teams;
  }

  /**
   * Lays out a platform's sheet. Its rows of people who are not in the class are left out.
   *
   * @param export what the platform exported, unless the roster is that
   * @throws BadInputException if the sheet lacks what the platform needs
   */
  public ImportSheet importSheet(
      ImportSheet.Platform platform,
      Optional<Data> export,
      Optional<String> column,
      Assignment assignment) {
    Enrolment theirs =
        export
            .map(
                content ->
                    Roster.read(
                        Sheet.read(Path.of("the platform's sheet"), content), Downloads.NONE))
            .map(roster -> new Enrolment(Downloads.NONE, Optional.of(roster)))
            .orElse(enrolment);
    ImportSheet sheet =
        ImportSheet.plan(platform, theirs, column, assignment.name(), assignment.maxScore());
    Map<String, String> ours = new HashMap<>();
    theirs
        .rows()
        .forEach(
            (student, row) ->
                (export.isEmpty()
                        ? Optional.of(student.label())
                        : match(theirs.roster().orElseThrow(), row))
                    .ifPresent(name -> ours.put(student.label(), name)));
    Map<String, Long> rowsOf =
        ours.values().stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    List<ImportSheet.Line> lines =
        sheet.lines().stream()
            .flatMap(
                line ->
                    Stream.ofNullable(ours.get(line.student()))
                        .filter(name -> rowsOf.getOrDefault(name, 0L) == 1)
                        .map(
                            name ->
                                new ImportSheet.Line(
                                    name,
                                    line.cells(),
                                    line.outOf(),
                                    line.decimalComma(),
                                    line.locked())))
            .toList();
    return new ImportSheet(
        platform, sheet.head(), sheet.column(), sheet.commentColumn(), lines, List.of());
  }

  public List<Identity> identities() {
    return enrolment.rows().entrySet().stream()
        .map(
            listed -> {
              Roster roster = enrolment.roster().orElseThrow();
              String user = listed.getKey().label();
              String name = Names.words(roster.name(listed.getValue()));
              // A name is no identifier, as two people may have it.
              Set<String> identifiers =
                  Stream.concat(
                          Stream.of(user),
                          roster.identifiers(listed.getValue()).stream()
                              .filter(
                                  cell ->
                                      !cell.isEmpty()
                                          && !cell.equals(roster.name(listed.getValue()))))
                      .map(cell -> lower(cell).replaceFirst("^#", ""))
                      .collect(Collectors.toSet());
              return new Identity(
                  user,
                  identifiers,
                  name,
                  teams.getOrDefault(user, ""),
                  contestTeams.getOrDefault(user, ""));
            })
        .toList();
  }

  private Optional<String> match(Roster export, Row row) {
    Set<String> found = identifiedBy(export, row);
    return only(
        !found.isEmpty() || Names.words(export.name(row)).isEmpty()
            ? found
            : enrolment.fitting(export.name(row)).stream()
                .map(Student::label)
                .collect(Collectors.toSet()));
  }

  /**
   * Two systems may give one number to different people, so a number counts only if the name
   * agrees.
   */
  private Set<String> identifiedBy(Roster export, Row row) {
    String name = Names.words(export.name(row));
    return export.identifiers(row).stream()
        .map(identifier -> identifier.replaceFirst("^#", ""))
        .flatMap(
            identifier ->
                identifiedBy(identifier)
                    .filter(user -> !identifier.matches("\\d+") || mayBeCalled(user, name))
                    .stream())
        .collect(Collectors.toSet());
  }

  private boolean mayBeCalled(String userName, String words) {
    String own = student(userName).name();
    return own.isEmpty()
        || own.equals(userName)
        || words.isEmpty()
        || Names.words(own).equals(words);
  }

  private static Optional<String> only(Set<String> names) {
    return names.stream().findFirst().filter(any -> names.size() == 1);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}

package gavel.server.marks;

import gavel.base.NaturalOrder;
import gavel.course.assignment.Contest;
import gavel.course.roster.Adjustment;
import gavel.course.roster.AdjustmentCells;
import gavel.course.roster.ClassList;
import gavel.course.roster.Groups;
import gavel.course.roster.Identity;
import gavel.course.roster.Student;
import gavel.course.roster.StudentRules;
import gavel.server.course.Edition;
import gavel.server.store.Attempt;
import gavel.server.store.Decisions.Cell;
import gavel.server.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Puts together the standings in one assignment. */
public record Standings(Store store, ClassList roster, Edition edition) {
  static final String GROUP = "group";

  /** A group, or a student who is in none. */
  public record Team(String name, boolean isAGroup) {}

  /** This reads nothing of students outside their group, apart from who is in it. */
  public Standing of(String student) {
    Map<String, Cell> own = store.decisions().of(edition.id(), student);
    boolean hasGroup =
        own.containsKey(GROUP)
            || !roster.has(student)
            || roster.teams(edition.assignment()).containsKey(student);
    return standing(
        student,
        hasGroup ? new Teams(groups()) : new Teams(Map.of()),
        member -> member.equals(student) ? own : store.decisions().of(edition.id(), member),
        member -> store.attempts().of(edition.id(), member));
  }

  /**
   * The roster's students, and then any who have left it with work or marks. Staff who only tried
   * the assignment are not among them.
   *
   * @param asRegraded whether the results that a regrade proposes are taken
   */
  public List<Standing> all(boolean asRegraded) {
    Map<String, Map<String, Cell>> cells = store.decisions().of(edition.id());
    Map<String, List<Attempt>> attempts =
        attempts(asRegraded).stream().collect(Collectors.groupingBy(Attempt::student));
    Set<String> others = new TreeSet<>(attempts.keySet());
    others.addAll(cells.keySet());
    store.people().staff().forEach(others::remove);
    others.remove(ClassList.STAFF);
    Set<String> students =
        new LinkedHashSet<>(roster.students().stream().map(Student::label).toList());
    students.addAll(others);
    Teams teams = new Teams(groups());
    return students.stream()
        .map(
            student ->
                standing(
                    student,
                    teams,
                    member -> cells.getOrDefault(member, Map.of()),
                    member -> attempts.getOrDefault(member, List.of())))
        .toList();
  }

  public List<Attempt> attempts(boolean asRegraded) {
    return store.attempts().of(edition.id(), asRegraded);
  }

  /** With its freeze as it really began. */
  public Contest contest() {
    Contest planned = edition.assignment().contest().orElseThrow();
    Instant frozenFrom =
        store.course().frozenFrom(edition.id(), planned.start()).orElse(planned.frozenFrom());
    return new Contest(
        planned.rules(),
        planned.start(),
        planned.end(),
        planned.penalty(),
        Duration.between(frozenFrom, planned.end()));
  }

  /** Tells who is in a student's group, or is that student. */
  public Predicate<String> teamOf(String student) {
    return new Teams(groups()).of(student)::contains;
  }

  /** The teams that have a member on the roster, by their members' user names. */
  public Map<String, Team> teams() {
    Teams teams = new Teams(groups());
    Map<String, Team> byMember = new LinkedHashMap<>();
    for (Student student : roster.students()) {
      List<String> members = teams.of(student.label());
      String group = teams.groups.get(members.get(0));
      Team team = new Team(group == null ? student.label() : group, group != null);
      members.forEach(member -> byMember.put(member, team));
    }
    return byMember;
  }

  private Standing standing(
      String student,
      Teams teams,
      Function<String, Map<String, Cell>> cellsOf,
      Function<String, List<Attempt>> attemptsOf) {
    List<String> team = teams.of(student);
    List<String> doubts = new ArrayList<>();
    String group = teams.groups.getOrDefault(team.get(0), "");
    Map<String, Cell> own = cellsOf.apply(student);
    return new Standing(
        edition,
        roster.student(student),
        rules(own, group, doubts),
        team.stream()
            .map(member -> rules(cellsOf.apply(member), group, new ArrayList<>()))
            .toList(),
        own,
        team.stream()
            .flatMap(member -> attemptsOf.apply(member).stream())
            .sorted(Comparator.comparingLong(Attempt::id))
            .toList(),
        false,
        doubts);
  }

  /** A cell can stop making sense when the assignment changes. It is then kept, and reported. */
  private StudentRules rules(Map<String, Cell> cells, String group, List<String> faults) {
    Adjustment adjustment =
        new AdjustmentCells(
                edition.assignment(),
                field -> Optional.ofNullable(cells.get(field)).map(Cell::text),
                faults::add)
            .read();
    List<String> fields = AdjustmentCells.columnsOf(edition.assignment());
    cells.values().stream()
        .filter(cell -> !fields.contains(cell.field()))
        .forEach(
            cell ->
                faults.add(
                    "has "
                        + cell.text()
                        + " for '"
                        + cell.field()
                        + "', which the assignment no longer has"));
    return new StudentRules(
        edition.assignment(), Optional.of(adjustment).filter(any -> !cells.isEmpty()), group);
  }

  /**
   * The name of each member's group. Staff's choice outranks the roster's, and someone who leaves
   * the roster stays in their group.
   */
  private Map<String, String> groups() {
    Map<String, String> groups = new HashMap<>(roster.teams(edition.assignment()));
    for (Identity gone : store.enrolled().departed()) {
      String group = edition.assignment().contest().isPresent() ? gone.team() : gone.group();
      if (!group.isEmpty()) {
        groups.put(gone.user(), group);
      }
    }
    store
        .decisions()
        .column(edition.id(), GROUP)
        .forEach(cell -> groups.put(cell.student(), cell.text()));
    return groups;
  }

  private static final class Teams {
    final Map<String, String> groups;
    final Map<String, List<String>> members;

    Teams(Map<String, String> groups) {
      this.groups = groups;
      members = groups.keySet().stream().collect(Collectors.groupingBy(this::keyOf));
    }

    private String keyOf(String member) {
      return Groups.keyOf(groups.getOrDefault(member, ""));
    }

    List<String> of(String student) {
      return groups.containsKey(student)
          ? members.getOrDefault(keyOf(student), List.of()).stream()
              .sorted(NaturalOrder::compare)
              .toList()
          : List.of(student);
    }
  }
}

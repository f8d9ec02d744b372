package gavel.course.roster;

import gavel.course.download.Upload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which students work together, and whose hand-in stands for each group. */
final class Groups {
  /**
   * One group's hand-in.
   *
   * @param holder the member who handed it in, or the row that the download made for the group
   *     itself
   * @param doubt why it was chosen, if there was a choice
   */
  record Shared(
      String name, List<Student> members, Optional<Student> holder, Optional<String> doubt) {}

  private final Enrolment enrolment;
  private final HandinTimes times;
  private final Map<Student, Shared> byMember = new HashMap<>();
  private final Set<Student> standIns = new HashSet<>();

  Groups(Enrolment enrolment, Map<Student, Adjustment> adjustments, HandinTimes times) {
    this.enrolment = enrolment;
    this.times = times;
    Map<String, List<Student>> members = new LinkedHashMap<>();
    Map<String, String> names = new HashMap<>();
    for (Student student : enrolment.students()) {
      adjustments
          .getOrDefault(student, Adjustment.NONE)
          .group()
          .or(
              () ->
                  enrolment
                      .roster()
                      .flatMap(roster -> enrolment.row(student).map(roster::team))
                      .filter(team -> !team.isEmpty()))
          .ifPresent(
              name -> {
                names.putIfAbsent(keyOf(name), name);
                members.computeIfAbsent(keyOf(name), absent -> new ArrayList<>()).add(student);
              });
    }
    Map<String, Student> unlisted =
        enrolment.students().stream()
            .filter(student -> student.unlisted() && !adjustments.containsKey(student))
            .collect(
                Collectors.toMap(
                    student -> keyOf(student.label()),
                    student -> student,
                    (first, second) -> first));
    members.forEach(
        (key, group) ->
            join(names.getOrDefault(key, key), group, Optional.ofNullable(unlisted.get(key))));
  }

  Optional<Shared> of(Student student) {
    return Optional.ofNullable(byMember.get(student));
  }

  /** Whether this is no student, but a hand-in under a group's own name. */
  boolean isAGroup(Student student) {
    return standIns.contains(student);
  }

  private void join(String name, List<Student> members, Optional<Student> underItsName) {
    underItsName.ifPresent(standIns::add);
    List<Student> holders =
        Stream.concat(members.stream(), underItsName.stream()).filter(Student::handedIn).toList();
    Shared shared =
        holders.size() < 2
            ? new Shared(name, members, holders.stream().findFirst(), Optional.empty())
            : latest(name, members, holders);
    members.forEach(member -> byMember.put(member, shared));
  }

  private Shared latest(String name, List<Student> members, List<Student> holders) {
    boolean areTimed = holders.stream().allMatch(holder -> times.of(holder).isPresent());
    boolean areNumbered = holders.stream().allMatch(holder -> upload(holder).serial() > 0);
    Student last =
        Collections.max(
            holders,
            Comparator.comparingLong(
                holder ->
                    areTimed
                        ? times.of(holder).orElseThrow().at().toEpochSecond()
                        : areNumbered ? upload(holder).serial() : upload(holder).changed()));
    return new Shared(
        name,
        members,
        Optional.of(last),
        Optional.of(
            holders.stream().map(Student::label).collect(Collectors.joining(" and "))
                + " each handed in for the group "
                + name
                + "; graded the later work, that of "
                + last.label()
                + (areTimed || areNumbered ? "" : ", guessing from the files' dates")));
  }

  private Upload upload(Student holder) {
    return enrolment.upload(holder).orElseThrow();
  }

  /** A platform drops or replaces a name's punctuation. */
  private static String keyOf(String name) {
    return Names.letters(name).isEmpty() || name.matches("[\\d\\W]+")
        ? Names.folded(name)
        : Names.letters(name);
  }
}

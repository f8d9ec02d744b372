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
import java.util.function.UnaryOperator;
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
          .or(() -> enrolment.team(student))
          .ifPresent(
              name -> {
                names.putIfAbsent(keyOf(name), name);
                members.computeIfAbsent(keyOf(name), absent -> new ArrayList<>()).add(student);
              });
    }
    List<Student> unlisted =
        enrolment.students().stream()
            .filter(student -> student.unlisted() && !adjustments.containsKey(student))
            .toList();
    Map<String, List<Student>> byName = byUploadName(unlisted, Groups::keyOf);
    // A platform drops a name's punctuation, by which two groups may come to look alike.
    Map<String, List<Student>> byLetters = byUploadName(unlisted, Names::letters);
    Map<String, Long> alike =
        members.keySet().stream()
            .collect(Collectors.groupingBy(Names::letters, Collectors.counting()));
    members.forEach(
        (key, group) ->
            join(
                names.getOrDefault(key, key),
                group,
                alike.getOrDefault(Names.letters(key), 0L) == 1 && !Names.letters(key).isEmpty()
                    ? byName.getOrDefault(
                        key, byLetters.getOrDefault(Names.letters(key), List.of()))
                    : byName.getOrDefault(key, List.of())));
  }

  Optional<Shared> of(Student student) {
    return Optional.ofNullable(byMember.get(student));
  }

  /** Whether this is no student, but a hand-in under a group's own name. */
  boolean isAGroup(Student student) {
    return standIns.contains(student);
  }

  private Map<String, List<Student>> byUploadName(
      List<Student> students, UnaryOperator<String> form) {
    return students.stream()
        .collect(Collectors.groupingBy(student -> form.apply(upload(student).name())));
  }

  private void join(String name, List<Student> members, List<Student> underItsName) {
    standIns.addAll(underItsName);
    List<Student> holders =
        Stream.concat(members.stream(), underItsName.stream()).filter(Student::handedIn).toList();
    Shared shared =
        holders.size() < 2
            ? new Shared(name, members, holders.stream().findFirst(), Optional.empty())
            : latest(name, members, holders);
    members.forEach(member -> byMember.put(member, shared));
  }

  private Shared latest(String name, List<Student> members, List<Student> holders) {
    boolean areTimed = holders.stream().allMatch(holder -> time(holder).isPresent());
    boolean areNumbered = holders.stream().allMatch(holder -> upload(holder).last().serial() > 0);
    Comparator<Student> byTime =
        Comparator.comparingLong(
            holder ->
                areTimed
                    ? time(holder).orElseThrow().at().toEpochSecond()
                    : areNumbered
                        ? upload(holder).last().serial()
                        : upload(holder).last().changed());
    Student last = Collections.max(holders, byTime);
    boolean isATie =
        holders.stream().filter(holder -> byTime.compare(holder, last) == 0).count() > 1;
    return new Shared(
        name,
        members,
        Optional.of(last),
        Optional.of(
            holders.stream().map(Student::label).collect(Collectors.joining(" and "))
                + " each handed in for the group "
                + name
                + (isATie
                    ? "; it is a tie, as the times are the same, so graded the work that comes first by name, that of "
                    : "; graded the later work, that of ")
                + last.label()
                + (areTimed || areNumbered ? "" : ", guessing from the files' dates")));
  }

  private Optional<HandinTimes.Time> time(Student holder) {
    return times.of(holder, upload(holder).last(), List.of());
  }

  private Upload upload(Student holder) {
    return enrolment.upload(holder).orElseThrow();
  }

  /**
   * "Team A" and "team-a" are one group. "Team 1-1" and "Team 11" are two, as are "C" and "C++".
   */
  private static String keyOf(String name) {
    String key =
        Names.folded(name)
            .replaceAll("(?<=\\d)[\\s._/-]+(?=\\d)", "+")
            .replaceAll("[^\\p{L}\\p{M}\\p{N}\\p{So}+#]", "");
    return key.isEmpty() ? name : key;
  }
}

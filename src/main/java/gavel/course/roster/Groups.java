package gavel.course.roster;

import gavel.course.download.Upload;
import gavel.course.sheet.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Which students work together. */
public final class Groups {

  /**
   * {@code standIns} are the uploads under the group's own name, which were first taken for
   * students.
   */
  record Group(String name, List<Student> members, List<Student> standIns) {}

  private final Enrolment enrolment;

  private final Map<Student, Group> byMember = new HashMap<>();
  private final Set<Student> standIns = new HashSet<>();

  Groups(Enrolment enrolment, Map<Student, Adjustment> adjustments) {
    this.enrolment = enrolment;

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
    // A platform drops a name's punctuation, which can make two groups' names equal.
    Map<String, List<Student>> byLetters = byUploadName(unlisted, Names::letters);
    Map<String, Long> alike =
        members.keySet().stream()
            .collect(Collectors.groupingBy(Names::letters, Collectors.counting()));
    for (String key : members.keySet()) {
      String letters = Names.letters(key);
      boolean isDistinct = !letters.isEmpty() && alike.getOrDefault(letters, 0L) == 1;
      List<Student> loosely = isDistinct ? byLetters.getOrDefault(letters, List.of()) : List.of();
      Group group =
          new Group(
              names.getOrDefault(key, key),
              members.getOrDefault(key, List.of()),
              byName.getOrDefault(key, loosely));
      standIns.addAll(group.standIns());
      group.members().forEach(member -> byMember.put(member, group));
    }
  }

  Optional<Group> of(Student student) {
    return Optional.ofNullable(byMember.get(student));
  }

  /** Whether this is not a student, but an upload under a group's own name. */
  boolean isAGroup(Student student) {
    return standIns.contains(student);
  }

  private Map<String, List<Student>> byUploadName(
      List<Student> students, UnaryOperator<String> form) {
    return students.stream()
        .collect(Collectors.groupingBy(student -> form.apply(upload(student).name())));
  }

  private Upload upload(Student holder) {
    return enrolment.upload(holder).orElseThrow();
  }

  /**
   * "Team A" and "team-a" are one group. "Team 1-1" and "Team 11" are two, as are "C" and "C++".
   */
  public static String keyOf(String name) {
    String key =
        Names.folded(name)
            .replaceAll("(?<=\\d)[\\s._/-]+(?=\\d)", "+")
            .replaceAll("[^\\p{L}\\p{M}\\p{N}\\p{So}+#]", "");
    return key.isEmpty() ? name : key;
  }
}

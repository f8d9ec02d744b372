package gavel.course.roster;

import gavel.base.BadInputException;
import gavel.base.Nearest;
import gavel.course.sheet.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a student by any of their names. An exact spelling is tried first, and then looser ones.
 */
final class StudentIndex {
  private final List<Student> students = new ArrayList<>();
  private final List<Map<String, Set<Student>>> tiers =
      Stream.<Map<String, Set<Student>>>generate(HashMap::new).limit(forms("").size()).toList();

  void add(Student student, List<String> names) {
    students.add(student);
    tiers.get(0).put(student.label(), Set.of(student));
    for (String name : names) {
      List<String> forms = forms(name);
      for (int tier = 1; tier < forms.size(); tier++) {
        if (!forms.get(tier).isEmpty()) {
          tiers
              .get(tier)
              .computeIfAbsent(forms.get(tier), absent -> new LinkedHashSet<>())
              .add(student);
        }
      }
    }
  }

  /** The students whom a name fits, in the strictest spelling that fits anyone. */
  Set<Student> fitting(String typed) {
    List<String> forms = forms(typed);
    return IntStream.range(0, forms.size())
        .mapToObj(tier -> tiers.get(tier).getOrDefault(forms.get(tier), Set.of()))
        .filter(some -> !some.isEmpty())
        .findFirst()
        .orElse(Set.of());
  }

  Student find(String typed) {
    Set<Student> found = fitting(typed);
    if (found.isEmpty()) {
      throw new BadInputException(
          "unknown student '"
              + typed
              + "'"
              + Nearest.to(typed, students.stream().map(Student::label).toList())
                  .map(label -> "; did you mean '" + label + "'?")
                  .orElse(""));
    }
    if (found.size() > 1) {
      throw new BadInputException(
          "'"
              + typed
              + "' could be "
              + found.stream().map(Student::label).collect(Collectors.joining(" or ")));
    }
    return found.iterator().next();
  }

  /** From the strictest to the loosest. */
  private static List<String> forms(String name) {
    return List.of(
        name,
        Names.folded(name),
        Names.letters(name),
        name.matches(".*\\d.*") ? "" : Names.words(name));
  }
}

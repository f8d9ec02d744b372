package gavel.course.roster;

import java.util.List;

/**
 * A student, as the reports name them.
 *
 * @param label what the student is called in every report; unique in the class
 * @param id their number on the platform or the roster, or ""
 * @param name their name on the roster, or ""
 * @param unlisted whether there is a roster and they are not on it
 * @param page the name of their file in students/; unique in any letter case
 * @param identifiers their ids, usernames and addresses on the roster
 */
public record Student(
    String label,
    String id,
    String name,
    boolean handedIn,
    boolean late,
    boolean unlisted,
    String page,
    List<String> identifiers) {
  public Student withWork(boolean hasWork, boolean isLate) {
    return new Student(label, id, name, hasWork, isLate, unlisted, page, identifiers);
  }

  /** The heading of their own page, which starts with their name on the roster. */
  public String title() {
    return name.isEmpty() || name.equals(label) ? label : name + " (" + label + ")";
  }
}

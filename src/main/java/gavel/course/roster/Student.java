package gavel.course.roster;

/**
 * One row of the gradebook.
 *
 * @param label what the student is called in every report; unique in the class
 * @param id their number on the platform or the roster, or ""
 * @param name their name on the roster, or ""
 * @param unlisted whether there is a roster and they are not on it
 * @param page the name of their file in students/; unique in any letter case
 */
public record Student(
    String label,
    String id,
    String name,
    boolean handedIn,
    boolean late,
    boolean unlisted,
    String page) {
  /** What to call them on their own page: by the roster's name first. */
  public String title() {
    return name.isEmpty() || name.equals(label) ? label : name + " (" + label + ")";
  }
}

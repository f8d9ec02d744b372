package gavel.course.download;

/**
 * The problem for which a hand-in to a server may have files of any name. That is settled when it
 * arrives, so a change to the assignment cannot make it work for another.
 *
 * @param only whether the student named it, so that the files are for no other problem, whatever
 *     their names
 */
public record MeantFor(String problem, boolean only) {
  public boolean rulesOut(String id) {
    return only && !problem.equals(id);
  }
}

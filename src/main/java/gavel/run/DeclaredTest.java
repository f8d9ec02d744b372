package gavel.run;

/**
 * A test as its framework lists it. What no annotation states is "".
 *
 * @param key identifies it in a run against any program
 * @param declaredIn as {@code Class#method}, with the class that holds the method's text
 * @param points Gradescope's, as a number
 * @param visibility Gradescope's, unless it is visible
 * @param title the name that Gradescope would show
 */
public record DeclaredTest(
    String suite,
    String key,
    String display,
    String declaredIn,
    String points,
    String visibility,
    String title) {
  /** One of its cases, as it ran. */
  public DeclaredTest asCase(String caseKey, String caseDisplay) {
    return new DeclaredTest(suite, caseKey, caseDisplay, declaredIn, points, visibility, title);
  }
}

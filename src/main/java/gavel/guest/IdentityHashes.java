package gavel.guest;

/**
 * Counts the identity hashes that are drawn, by whatever route. It needs a JVM that numbers them in
 * turn.
 */
final class IdentityHashes {
  private final int first = next();

  static boolean areCounted() {
    IdentityHashes none = new IdentityHashes();
    boolean quiet = !none.wereDrawn();
    IdentityHashes one = new IdentityHashes();
    next();
    return quiet && one.wereDrawn();
  }

  /** Since this was made. Ask only once. */
  boolean wereDrawn() {
    return next() != first + 1;
  }

  private static int next() {
    return System.identityHashCode(new Object());
  }
}

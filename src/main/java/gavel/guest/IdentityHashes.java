package gavel.guest;

/** Detects whether any identity hash is created. It needs a JVM whose hashes are sequential. */
final class IdentityHashes {
  private final int first = next();

  static boolean areCounted() {
    IdentityHashes none = new IdentityHashes();
    boolean quiet = !none.wereDrawn();
    IdentityHashes one = new IdentityHashes();
    next();
    return quiet && one.wereDrawn();
  }

  /** Whether a hash was created since this object was. Call it only once. */
  boolean wereDrawn() {
    return next() != first + 1;
  }

  private static int next() {
    return System.identityHashCode(new Object());
  }
}

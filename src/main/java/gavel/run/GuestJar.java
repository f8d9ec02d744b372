package gavel.run;

import gavel.base.Resources;
import gavel.base.store.Data;

/** The jar with those of gavel's classes that run inside a sandbox. */
public final class GuestJar {
  private GuestJar() {}

  public static Data content() {
    return Data.of(Resources.bytes(GuestJar.class, "gavel-" + Resources.version() + "-guest.jar"));
  }
}

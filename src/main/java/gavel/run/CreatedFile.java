package gavel.run;

import gavel.base.store.Spool;

/** What gavel found in place of a file that a program was asked to create. */
public sealed interface CreatedFile {
  default void discard() {
    if (this instanceof Plain plain) {
      plain.content().discard();
    }
  }

  record Plain(Spool content) implements CreatedFile {}

  /** {@code reason} completes "the program ...". */
  record Unusable(String reason) implements CreatedFile {}
}

package gavel.run;

import gavel.base.store.Spool;

/** What a program left where a file was asked of it. */
public sealed interface CreatedFile {
  record Plain(Spool content) implements CreatedFile {}

  /** {@code reason} completes "the program ...". */
  record Unusable(String reason) implements CreatedFile {}
}

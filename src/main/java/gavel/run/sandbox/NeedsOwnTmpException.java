package gavel.run.sandbox;

import java.io.IOException;

/**
 * A run was ended because it tried to write where all of the machine's programs keep temporary
 * files. It can be repeated {@link Command#withOwnTmp}.
 */
public final class NeedsOwnTmpException extends IOException {
  private static final long serialVersionUID = 1;

  public NeedsOwnTmpException() {
    super("it needs a /tmp of its own");
  }
}

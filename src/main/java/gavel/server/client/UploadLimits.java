package gavel.server.client;

import gavel.base.ByteSize;

/** How much one hand-in may hold. The server enforces it, and `submit` keeps within it. */
public final class UploadLimits {
  public static final ByteSize LARGEST = ByteSize.megabytes(8);
  public static final int MOST_FILES = 2000;
  public static final String TOO_LARGE =
      "a hand-in may have "
          + LARGEST
          + " in "
          + MOST_FILES
          + " files; leave out build output, libraries and large data, and hand in again";

  private UploadLimits() {}
}

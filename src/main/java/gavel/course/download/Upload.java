package gavel.course.download;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** All that one student handed in. {@link Download#unpack} gives the files. */
public final class Upload {
  private final Layout.Claim claim;
  final List<DownloadEntry> items = new ArrayList<>();
  private boolean late;

  Upload(Layout.Claim claim) {
    this.claim = claim;
  }

  void add(DownloadEntry item, boolean handedInLate) {
    items.add(item);
    late |= handedInLate;
  }

  /** As the download has it. On a platform, two students may share one. */
  public String name() {
    return claim.name().isBlank() ? claim.id() : claim.name();
  }

  /** The platform's number for the student, or "". */
  public String id() {
    return claim.id();
  }

  /** Whether it is one file that had to be named after the student, not after a problem. */
  public boolean isNamedAfterStudent() {
    return claim.id().isEmpty()
        && items.size() == 1
        && !claim.ownName().isEmpty()
        && !claim.ownName().toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  public boolean late() {
    return late;
  }
}

package gavel.course.download;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All that one student handed in. {@link UnpackedUpload} gives the files. */
public final class Upload {
  private final Claim claim;
  private final String fullName;
  private final List<Attempt> attempts;

  /**
   * The attempts are put in order if their times or numbers tell it, and else keep the one given.
   */
  Upload(Claim claim, String fullName, Collection<Attempt> given) {
    this.claim = claim;
    this.fullName = fullName;
    attempts =
        order(given).map(order -> given.stream().sorted(order)).orElseGet(given::stream).toList();
  }

  /** Joined with the same student's work in a download that was named later. */
  public Upload followedBy(Upload later) {
    Stream<Attempt> notRepeated =
        attempts.stream()
            .filter(
                earlier ->
                    later.attempts.stream()
                        .noneMatch(
                            again ->
                                again.time().equals(earlier.time())
                                    && (again.time().isPresent()
                                        || again.checksum().equals(earlier.checksum()))));
    Upload named = claim.byPlatform() || !later.claim.byPlatform() ? this : later;
    return new Upload(
        named.claim, named.fullName, Stream.concat(notRepeated, later.attempts.stream()).toList());
  }

  /** With these attempts in place of its own; empty if there are none. */
  public Optional<Upload> with(List<Attempt> others) {
    return others.isEmpty() ? Optional.empty() : Optional.of(new Upload(claim, fullName, others));
  }

  /** As the download has it. On a platform, two students may share one. */
  public String name() {
    return claim.name().isBlank() ? claim.id() : claim.name();
  }

  /** Where {@link #name} is a username and the download tells more; else "". */
  public String fullName() {
    return fullName;
  }

  /** The platform's number for the student, or "". */
  public String id() {
    return claim.id();
  }

  public boolean isNamedByThePlatform() {
    return claim.byPlatform();
  }

  /** The earliest first. */
  public List<Attempt> attempts() {
    return attempts;
  }

  public Attempt last() {
    return attempts.get(attempts.size() - 1);
  }

  /** Whether only the order of the downloads says which attempt is the last. */
  public boolean isOrderedByDownload() {
    return attempts.size() > 1 && order(attempts).isEmpty();
  }

  private static Optional<Comparator<Attempt>> order(Collection<Attempt> attempts) {
    if (attempts.stream().allMatch(attempt -> attempt.time().isPresent())) {
      return Optional.of(Comparator.comparing(attempt -> attempt.time().orElseThrow()));
    }
    return attempts.stream().allMatch(attempt -> attempt.serial() > 0)
        ? Optional.of(Comparator.comparingLong(Attempt::serial))
        : Optional.empty();
  }
}

package gavel.course.download;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Everything that one student handed in. {@link UnpackedAttempts} gives the files. */
public final class Upload {
  private final ParsedName parsed;
  private final String fullName;
  private final List<Attempt> attempts;

  Upload(ParsedName parsed, String fullName, Collection<Attempt> attempts) {
    this.parsed = parsed;
    this.fullName = fullName;
    this.attempts = List.copyOf(attempts);
  }

  /** Adds the same student's work from another download. An attempt in both is kept once. */
  public Upload followedBy(Upload later) {
    Stream<Attempt> notRepeated =
        attempts.stream().filter(earlier -> later.attempts.stream().noneMatch(earlier::isSameAs));
    Upload named = parsed.byPlatform() || !later.parsed.byPlatform() ? this : later;
    return new Upload(
        named.parsed, named.fullName, Stream.concat(notRepeated, later.attempts.stream()).toList());
  }

  /** The student's name in the download. On a platform, two students may share one. */
  public String name() {
    return parsed.owner();
  }

  /** The full name, if {@link #name} is a username and the download has both; else "". */
  public String fullName() {
    return fullName;
  }

  /** The platform's number for the student, or "". */
  public String id() {
    return parsed.id();
  }

  public boolean isNamedByThePlatform() {
    return parsed.byPlatform();
  }

  /** In the order of the downloads, which need not be the order in time. */
  public List<Attempt> attempts() {
    return attempts;
  }
}

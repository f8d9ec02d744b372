package gavel.course.download;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Cache;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.run.RunContext;
import gavel.source.SourceFile;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the commits of students' clones. Safe to call from several threads. */
public final class GitHistory {
  private static final String CACHE = "commits";
  private static final Pattern TIME_AND_HASH = Pattern.compile("(\\d{1,11}) (\\p{XDigit}+)\\s*");
  private static final Pattern INSIDE_A_ZIP = Pattern.compile("(?is)(?<=\\.zip)/.*");

  private final ContainedGit git;
  private final Cache cache;

  private record Commit(Instant time, String hash) {}

  public GitHistory(RunContext context, Cache cache, Map<String, String> environment) {
    git = new ContainedGit(context, environment);
    this.cache = cache;
  }

  /**
   * The time of the last commit that changed one of these files, or of the last commit if none did.
   * Empty if the clone has no commit, or is damaged.
   */
  public Optional<HandinTime> lastChange(Attempt clone, List<UnpackedAttempts.Origin> files) {
    List<String> start = List.of(clone.commit.orElse("HEAD"));
    return newest(clone, start, files)
        .or(() -> newest(clone, start, List.of()))
        .map(
            commit ->
                new HandinTime(
                    commit.time(),
                    shallowCommits(clone).contains(commit.hash())
                        ? HandinTime.Source.SHALLOW_COMMIT
                        : HandinTime.Source.COMMIT));
  }

  /**
   * The clone as it was at a deadline: at the last commit in time on its checked-out branch, if
   * there is one. A second version follows if a commit in time changed one of {@code files} on
   * another branch, which was merged after the deadline. An ordinary "git pull" makes such a
   * history.
   */
  public List<Attempt> asOf(Attempt clone, Instant deadline, List<UnpackedAttempts.Origin> files) {
    String inTime = "--min-age=" + deadline.getEpochSecond();
    Optional<Commit> onTheBranch =
        newest(clone, List.of("--first-parent", inTime, "HEAD"), List.of());
    List<String> mergedLater = new ArrayList<>(List.of(inTime, "HEAD"));
    onTheBranch.ifPresent(commit -> mergedLater.add("^" + commit.hash()));
    return Stream.concat(onTheBranch.stream(), newest(clone, mergedLater, files).stream())
        .map(commit -> clone.at(commit.hash()))
        .toList();
  }

  public static boolean isShallow(Attempt clone) {
    return !shallowCommits(clone).isEmpty();
  }

  /** Whether the last commit holds these files as they are. Files inside a zip are not checked. */
  public boolean areCommitted(Attempt clone, List<UnpackedAttempts.Origin> files) {
    List<UnpackedAttempts.Origin> loose =
        files.stream().filter(file -> !INSIDE_A_ZIP.matcher(file.path()).find()).toList();
    if (clone.commit.isPresent() || loose.isEmpty()) {
      return true;
    }
    String tree = output(clone, List.of("ls-tree", "-r", "HEAD"), loose).orElse("");
    // git on Windows checks files out with CRLF, and commits them with LF.
    return loose.stream()
        .map(
            file ->
                new String(FileTrees.readUntrusted(file.unpacked(), Integer.MAX_VALUE), ISO_8859_1))
        .allMatch(bytes -> hasBlob(tree, bytes) || hasBlob(tree, bytes.replace("\r\n", "\n")));
  }

  /** Writes the files of the attempt's commit as a zip. */
  void export(Attempt clone, Path zip) {
    String failure = "git cannot give the files of a commit of " + clone.owner();
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(zip))) {
      if (!git.run(
          clone, List.of("archive", "--format=zip", "-1", clone.commit.orElseThrow()), out)) {
        throw new JudgeException(
            failure + "; the clone is damaged, partial or larger than " + Limits.TOOL.output());
      }
    } catch (IOException e) {
      throw new JudgeException(failure, e);
    }
  }

  /**
   * A repository names its objects by SHA-1 or by SHA-256. {@code bytes} has a char for each byte.
   */
  private static boolean hasBlob(String tree, String bytes) {
    byte[] blob = ("blob " + bytes.length() + "\0" + bytes).getBytes(ISO_8859_1);
    try {
      return tree.contains(
              HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(blob)))
          || tree.contains(Key.of(Data.of(blob)).hex());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-1", e);
    }
  }

  /** The hashes of the commits at which the history is cut off. */
  private static String shallowCommits(Attempt clone) {
    return ContainedGit.refs(clone).stream()
        .filter(file -> file.name().equals("shallow"))
        .map(SourceFile::text)
        .collect(Collectors.joining());
  }

  private Optional<Commit> newest(
      Attempt clone, List<String> range, List<UnpackedAttempts.Origin> files) {
    List<String> command = new ArrayList<>(List.of("rev-list", "--max-count=1", "--timestamp"));
    command.addAll(range);
    return output(clone, command, files)
        .map(TIME_AND_HASH::matcher)
        .filter(Matcher::matches)
        .map(
            line ->
                new Commit(Instant.ofEpochSecond(Long.parseLong(line.group(1))), line.group(2)));
  }

  /** What git prints for these files, or for all if there are none. Empty if git fails. */
  private Optional<String> output(
      Attempt clone, List<String> command, List<UnpackedAttempts.Origin> files) {
    List<String> arguments = new ArrayList<>(command);
    arguments.add("--");
    files.stream()
        .map(file -> INSIDE_A_ZIP.matcher(file.path()).replaceFirst(""))
        .distinct()
        .forEach(arguments::add);
    // git does not check that an object matches its hash, so students never share a cache entry.
    Key key =
        Key.of(
            clone.owner(), SourceFile.key(ContainedGit.refs(clone)).hex(), Key.of(arguments).hex());
    return cache
        .read(CACHE, key)
        .map(bytes -> new String(bytes, UTF_8))
        .or(
            () -> {
              ByteArrayOutputStream printed = new ByteArrayOutputStream();
              if (!git.run(clone, arguments, printed)) {
                return Optional.empty();
              }
              cache.write(CACHE, key, Data.of(printed.toByteArray()));
              return Optional.of(printed.toString(UTF_8));
            });
  }
}

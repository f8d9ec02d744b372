package gavel.course.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Cache;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.run.RunContext;
import gavel.run.sandbox.HeadAndTailBuffer;
import gavel.source.SourceFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a clone's commits tell of its work. Safe to call from several threads. */
public final class GitHistory {
  private static final String CACHE = "commits";
  private static final Pattern TIME_AND_NAME = Pattern.compile("(\\d{1,11}) (\\p{XDigit}+)\\s*");

  private final ContainedGit git;
  private final Cache cache;

  /** {@code isCutOff} marks the first commit of a shallow clone, which seems to add every file. */
  public record Commit(Instant time, boolean isCutOff) {}

  public GitHistory(RunContext context, Cache cache, Map<String, String> environment) {
    git = new ContainedGit(context, environment);
    this.cache = cache;
  }

  /**
   * The last commit that changed one of these files, or the last of all if none did. Empty if the
   * clone has no commit, or is damaged.
   */
  public Optional<Commit> lastChange(String student, Attempt clone, List<String> paths) {
    List<String> arguments = new ArrayList<>(List.of(clone.commit.orElse("HEAD"), "--"));
    arguments.addAll(paths);
    return first(student, clone, arguments)
        .map(
            found ->
                new Commit(
                    Instant.ofEpochSecond(Long.parseLong(found.group(1))),
                    ContainedGit.refs(clone).stream()
                        .anyMatch(
                            file ->
                                file.name().equals("shallow")
                                    && file.text().contains(found.group(2)))))
        .or(() -> paths.isEmpty() ? Optional.empty() : lastChange(student, clone, List.of()));
  }

  /** The clone as its checked-out branch was at that time. Empty if that had no commit yet. */
  public Optional<Attempt> asOf(String student, Attempt clone, Instant time) {
    return first(
            student,
            clone,
            List.of("--first-parent", "--min-age=" + time.getEpochSecond(), "HEAD", "--"))
        .map(found -> clone.at(found.group(2)));
  }

  /** Writes the files of the attempt's commit as a zip. */
  void export(String student, Attempt clone, Path zip) {
    String failure = "git cannot give the files of an earlier commit of " + student;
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

  /** The time and the name of the first commit that git rev-list gives. */
  private Optional<MatchResult> first(String student, Attempt clone, List<String> selection) {
    // git does not check that an object is what its name says, so no student shares another's
    // entry.
    Key key =
        Key.of(student, SourceFile.key(ContainedGit.refs(clone)).hex(), Key.of(selection).hex());
    return cache
        .read(CACHE, key)
        .map(bytes -> new String(bytes, UTF_8))
        .or(
            () -> {
              HeadAndTailBuffer printed = new HeadAndTailBuffer();
              List<String> arguments =
                  new ArrayList<>(List.of("rev-list", "--max-count=1", "--timestamp"));
              arguments.addAll(selection);
              if (!git.run(clone, arguments, printed)) {
                return Optional.empty();
              }
              cache.write(CACHE, key, Data.of(printed.text()));
              return Optional.of(printed.text());
            })
        .map(TIME_AND_NAME::matcher)
        .filter(Matcher::matches)
        .map(Matcher::toMatchResult);
  }
}

package gavel.course.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.BadInputException;
import gavel.core.ByteSize;
import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.core.SearchPath;
import gavel.language.SourceFile;
import gavel.program.Limits;
import gavel.program.RunContext;
import gavel.program.WorkingFiles;
import gavel.sandbox.Command;
import gavel.sandbox.HeadAndTailBuffer;
import gavel.store.Data;
import gavel.store.FileTrees;
import gavel.store.Key;
import gavel.store.SafeZip;
import gavel.workbench.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads when a clone was last committed to. git runs contained, in a repository of gavel's making
 * that shares only the clone's objects and refs, so it never sees a student's settings or hooks.
 */
public final class CommitTimes {
  private static final String CACHE = "commits";
  private static final int LARGEST_REF = 4 << 20;
  private static final SafeZip.Bounds HISTORY =
      new SafeZip.Bounds(ByteSize.megabytes(512), 50_000, 16);
  private static final Pattern BRANCH =
      Pattern.compile("ref: (refs/(?:[^./\\\\\\s\\x00][^/\\\\\\s\\x00]*+/?){1,10})\\s*");
  private static final Pattern TABLE = Pattern.compile("[\\w-]+\\.ref");
  private static final String REFTABLE =
      "[core]\nrepositoryformatversion = 1\n[extensions]\nrefStorage = reftable\n";

  private final Workbench workbench;
  private final Optional<SafeZip> zip;
  private final Lazy<Path> git = new Lazy<>(this::findGit);

  CommitTimes(Workbench workbench, Optional<SafeZip> zip) {
    this.workbench = workbench;
    this.zip = zip;
  }

  /**
   * Empty if it is no clone, has no commit, or is damaged.
   *
   * @throws JudgeException if git is not installed
   */
  public Optional<ZonedDateTime> of(Upload upload) {
    Map<String, SafeZip.Entry> zipped =
        upload.history.stream()
            .collect(
                Collectors.toMap(SafeZip.Entry::name, entry -> entry, (first, again) -> first));
    List<SourceFile> refs =
        refs(
            name ->
                upload
                    .gitFolder()
                    .map(folder -> FileTrees.readUntrusted(folder.resolve(name), LARGEST_REF))
                    .or(
                        () ->
                            Optional.ofNullable(zipped.get(name))
                                .map(entry -> zip.orElseThrow().head(entry, LARGEST_REF)))
                    .orElse(new byte[0]));
    if (refs.isEmpty()) {
      return Optional.empty();
    }
    // git does not check that an object is what its name says, so no student shares another's
    // entry.
    Key key = Key.of(upload.name(), SourceFile.key(refs).hex());
    return workbench
        .cache()
        .read(CACHE, key)
        .map(bytes -> new String(bytes, UTF_8))
        .or(
            () -> {
              Optional<String> asked = ask(upload, refs);
              asked.ifPresent(seconds -> workbench.cache().write(CACHE, key, Data.of(seconds)));
              return asked;
            })
        .map(seconds -> Instant.ofEpochSecond(Long.parseLong(seconds)).atZone(ZoneOffset.UTC));
  }

  /** The files that say which commit is checked out. */
  private static List<SourceFile> refs(Function<String, byte[]> read) {
    Matcher branch = BRANCH.matcher(new String(read.apply("HEAD"), UTF_8));
    Stream<String> tables =
        new String(read.apply("reftable/tables.list"), UTF_8)
            .lines()
            .filter(TABLE.asMatchPredicate())
            .limit(100)
            .map(name -> "reftable/" + name);
    return Stream.concat(
            Stream.of(
                    "HEAD",
                    branch.matches() ? branch.group(1) : "HEAD",
                    "packed-refs",
                    "reftable/tables.list")
                .distinct(),
            tables)
        .map(name -> new SourceFile(name, Data.of(read.apply(name))))
        .filter(file -> file.content().head(1).length > 0)
        .toList();
  }

  private Optional<String> ask(Upload upload, List<SourceFile> refs) {
    Path folder = workbench.scratch().newFolder("git");
    Path unpacked = workbench.scratch().newFolder("history");
    try {
      zip.ifPresent(
          packed ->
              packed.extract(
                  upload.history.stream()
                      .filter(entry -> entry.name().startsWith("objects/"))
                      .toList(),
                  unpacked,
                  HISTORY,
                  SafeZip.Links.REFUSE));
      Path objects = upload.gitFolder().orElse(unpacked).resolve("objects");
      boolean hasTables = refs.stream().anyMatch(file -> file.name().startsWith("reftable/"));
      WorkingFiles.give(
          List.of(
              new SourceFile("refs/.keep", Data.EMPTY),
              new SourceFile("config", Data.of(hasTables ? REFTABLE : ""))),
          folder);
      WorkingFiles.give(refs, folder);
      return Files.isDirectory(objects, LinkOption.NOFOLLOW_LINKS)
          ? log(
              folder,
              upload.gitFolder().isPresent() ? context().withinReach(objects, unpacked) : objects)
          : Optional.empty();
    } catch (BadInputException | IOException damaged) {
      return Optional.empty();
    } finally {
      FileTrees.delete(folder);
      FileTrees.delete(unpacked);
    }
  }

  private Optional<String> log(Path repository, Path objects) {
    Map<String, String> environment = RunContext.environment(repository);
    environment.putAll(
        Map.of(
            "GIT_DIR",
            repository.toString(),
            "GIT_OBJECT_DIRECTORY",
            objects.toString(),
            "GIT_CONFIG_NOSYSTEM",
            "1",
            "GIT_NO_REPLACE_OBJECTS",
            "1"));
    Command command =
        new Command(
            List.of(git.get().toString(), "cat-file", "commit", "HEAD"),
            environment,
            repository,
            List.of(objects, git.get(), git.get().resolveSibling("../lib").normalize()),
            Limits.TOOL.quota(ByteSize.megabytes(512)),
            Command.Role.RUN);
    HeadAndTailBuffer commit = new HeadAndTailBuffer();
    context().run(command, commit);
    return commit
        .text()
        .lines()
        .takeWhile(line -> !line.isEmpty())
        .filter(line -> line.matches("committer .*> \\d{1,11} [+-]\\d{4}"))
        .map(line -> line.replaceFirst(".*> (\\d+) .*", "$1"))
        .findFirst();
  }

  private Path findGit() {
    return SearchPath.find(List.of("git"), workbench.settings().environment()).stream()
        .findFirst()
        .orElseThrow(
            () ->
                new JudgeException(
                    "git is not installed, and the due date needs the times of the clones' commits"));
  }

  private RunContext context() {
    return new RunContext(workbench::sandbox, workbench.scratch());
  }
}

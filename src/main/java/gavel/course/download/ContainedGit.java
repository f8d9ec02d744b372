package gavel.course.download;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.SearchPath;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.SafeZip;
import gavel.run.RunContext;
import gavel.run.WorkingFiles;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.ProcessQuota;
import gavel.source.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs git on a student's clone. git runs contained, in a repository of gavel's making that shares
 * only the clone's objects and refs, so it never sees a student's settings or hooks.
 */
final class ContainedGit {
  private static final int LARGEST_REF = 4 << 20;
  private static final SafeZip.Bounds HISTORY =
      new SafeZip.Bounds(ByteSize.megabytes(512), 50_000, 16);
  private static final Pattern BRANCH =
      Pattern.compile("ref: (refs/(?:[^./\\\\\\s\\x00][^/\\\\\\s\\x00]*+/?){1,10})\\s*");
  private static final Pattern TABLE = Pattern.compile("[\\w-]+\\.ref");
  private static final String REFTABLE =
      "[core]\nrepositoryformatversion = 1\n[extensions]\nrefStorage = reftable\n";

  /** Overrides a student's .gitattributes, which could make git archive drop or change files. */
  private static final String FILES_AS_COMMITTED =
      "* -export-ignore -export-subst -text -ident -working-tree-encoding\n";

  private final RunContext context;
  private final Map<String, String> userEnvironment;
  private final Lazy<Path> program = new Lazy<>(this::find);

  ContainedGit(RunContext context, Map<String, String> userEnvironment) {
    this.context = context;
    this.userEnvironment = userEnvironment;
  }

  /** The files of .git that say which commit is checked out, and where the history is cut off. */
  static List<SourceFile> refs(Attempt clone) {
    Map<String, DownloadEntry> zipped = new HashMap<>();
    clone.history.forEach(entry -> zipped.putIfAbsent(entry.name(), entry));
    Function<String, Data> read =
        name ->
            clone
                .gitFolder()
                .<DownloadEntry>map(folder -> new DownloadEntry.OnDisk(name, folder.resolve(name)))
                .or(() -> Optional.ofNullable(zipped.get(name)))
                .map(entry -> entry.head(LARGEST_REF))
                .orElse(Data.EMPTY);
    Matcher branch = BRANCH.matcher(read.apply("HEAD").text());
    Stream<String> tables =
        read.apply("reftable/tables.list")
            .text()
            .lines()
            .filter(TABLE.asMatchPredicate())
            .limit(100)
            .map(name -> "reftable/" + name);
    return Stream.concat(
            Stream.of(
                    "HEAD",
                    branch.matches() ? branch.group(1) : "HEAD",
                    "packed-refs",
                    "shallow",
                    "reftable/tables.list")
                .distinct(),
            tables)
        .map(name -> new SourceFile(name, read.apply(name)))
        .filter(file -> file.content().head(1).length > 0)
        .toList();
  }

  /**
   * Returns whether git succeeded, which it does not on a damaged clone.
   *
   * @throws JudgeException if git is not installed
   */
  boolean run(Attempt clone, List<String> arguments, OutputStream output) {
    Path repository = context.scratch().newFolder("git");
    Path unpacked = context.scratch().newFolder("history");
    try {
      List<SourceFile> refs = refs(clone);
      boolean hasTables = refs.stream().anyMatch(file -> file.name().startsWith("reftable/"));
      WorkingFiles.give(
          List.of(
              new SourceFile("refs/.keep", Data.EMPTY),
              new SourceFile("info/attributes", Data.of(FILES_AS_COMMITTED)),
              new SourceFile("config", Data.of(hasTables ? REFTABLE : ""))),
          repository);
      WorkingFiles.give(refs, repository);
      if (!clone.history.isEmpty()) {
        clone
            .history
            .get(0)
            .zip()
            .extract(
                clone.history.stream()
                    .map(DownloadEntry.Zipped::entry)
                    .filter(entry -> entry.name().startsWith("objects/"))
                    .toList(),
                unpacked,
                HISTORY,
                SafeZip.Links.REFUSE);
      }
      Path objects = clone.gitFolder().orElse(unpacked).resolve("objects");

      return Files.isDirectory(objects, LinkOption.NOFOLLOW_LINKS)
          && context
              .run(
                  command(
                      arguments,
                      repository,
                      clone.gitFolder().isPresent()
                          ? context.withinReach(objects, unpacked)
                          : objects),
                  output)
              .succeeded();
    } catch (BadInputException | IOException damaged) {
      return false;
    } finally {
      FileTrees.delete(repository);
      FileTrees.delete(unpacked);
    }
  }

  private Command command(List<String> arguments, Path repository, Path objects) {
    Map<String, String> environment = RunContext.environment(repository);
    environment.putAll(
        Map.of(
            "GIT_DIR", repository.toString(),
            "GIT_OBJECT_DIRECTORY", objects.toString(),
            "GIT_CONFIG_NOSYSTEM", "1",
            "GIT_ATTR_NOSYSTEM", "1",
            "GIT_LITERAL_PATHSPECS", "1",
            "GIT_NO_REPLACE_OBJECTS", "1"));
    Path git = program.get();
    return new Command(
        Stream.concat(Stream.of(git.toString()), arguments.stream()).toList(),
        environment,
        repository,
        List.of(objects, git, git.resolveSibling("../lib").normalize()),
        ProcessQuota.of(Limits.TOOL, ByteSize.megabytes(512)),
        Command.Role.RUN);
  }

  private Path find() {
    return SearchPath.find(List.of("git"), userEnvironment).stream()
        .findFirst()
        .orElseThrow(
            () ->
                new JudgeException(
                    "git is not installed, and gavel needs it to read the times of the clones' commits"));
  }
}

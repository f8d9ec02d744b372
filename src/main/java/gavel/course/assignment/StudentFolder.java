package gavel.course.assignment;

import gavel.core.BadInputException;
import gavel.core.Causes;
import gavel.core.Lazy;
import gavel.language.Language;
import gavel.language.Languages;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.language.SourceReader;
import gavel.store.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** One student's files, in which each problem's submission is looked up. Follows no link. */
public final class StudentFolder {
  private static final int MOST_NAMED = 10;
  private static final Pattern MAIN_METHOD =
      Pattern.compile("(?m)^[^/*\"\\n]{0,200}\\bmain\\s*\\(");
  private static final Pattern MAIN_SCRIPT = Pattern.compile("(?i)(__)?main(__)?\\.py3?");

  private final Path root;
  private final Languages languages;
  private final Lazy<List<String>> listing;

  /**
   * {@code location} may also be a single file.
   *
   * @param notTheirs files and folders that belong to the problems, and may lie among the student's
   */
  public StudentFolder(Path location, Languages languages, Set<Path> notTheirs) {
    boolean isFolder = Files.isDirectory(location);
    this.root = isFolder ? location : location.resolveSibling("");
    this.languages = languages;
    this.listing =
        new Lazy<>(
            () ->
                isFolder
                    ? FolderListing.of(location, notTheirs)
                    : List.of(String.valueOf(location.getFileName())));
  }

  public Handin find(FileRule rule) {
    try {
      List<String> sources =
          listing.get().stream().filter(path -> languages.forFile(path).isPresent()).toList();
      List<String> matches =
          sources.stream().flatMap(path -> innermostMatch(path, rule).stream()).distinct().toList();
      // A matching file makes the matching folders around it redundant.
      List<String> candidates =
          matches.stream()
              .filter(path -> matches.stream().noneMatch(other -> other.startsWith(path + "/")))
              .toList();
      if (candidates.size() > 1) {
        return ambiguous(candidates);
      }
      if (candidates.size() == 1) {
        String path = candidates.get(0);
        return program(
            sources.stream()
                .filter(file -> file.equals(path) || file.startsWith(path + "/"))
                .toList());
      }
      return rule.takesAnything() && !sources.isEmpty() ? program(sources) : missing(rule, sources);
    } catch (BadInputException refusal) {
      return new Handin.Unusable(HandinStatus.REFUSED, Causes.of(refusal));
    }
  }

  private static Optional<String> innermostMatch(String file, FileRule rule) {
    for (int end = file.length(); end > 0; end = file.lastIndexOf('/', end - 1)) {
      if (rule.matches(file.substring(0, end))) {
        return Optional.of(file.substring(0, end));
      }
    }
    return Optional.empty();
  }

  /** Several files are one program if they share a language and only one of them starts it. */
  private Handin program(List<String> units) {
    List<Language> used =
        units.stream().flatMap(path -> languages.forFile(path).stream()).distinct().toList();
    if (used.size() > 1) {
      return ambiguous(units);
    }
    String folder = commonFolder(units);
    List<SourceFile> files = read(units, folder, used.get(0));
    List<String> starts =
        files.stream()
            .filter(StudentFolder::startsProgram)
            .map(file -> folder + file.name())
            .filter(units::contains)
            .toList();
    if (units.size() > 1 && starts.size() != 1) {
      return ambiguous(starts.isEmpty() ? units : starts);
    }
    String path = units.size() == 1 ? units.get(0) : starts.get(0);
    return new Handin.Found(
        path,
        root.resolve(folder),
        new Source(path.substring(folder.length()), used.get(0), files));
  }

  /** Only tells rival programs from helpers: the compiler decides what is really run. */
  private static boolean startsProgram(SourceFile file) {
    return file.name().toLowerCase(Locale.ROOT).matches(".*\\.py3?")
        ? MAIN_SCRIPT.matcher(file.simpleName()).matches()
        : MAIN_METHOD.matcher(file.text()).find();
  }

  private List<SourceFile> read(List<String> units, String folder, Language language) {
    Stream<String> headers =
        listing.get().stream()
            .filter(
                path ->
                    path.startsWith(folder)
                        && language.headers().stream()
                            .anyMatch(extension -> path.endsWith("." + extension)));
    List<SourceFile> files = new ArrayList<>();
    long left = SourceReader.LARGEST.bytes();
    for (String path : Stream.concat(units.stream(), headers).toList()) {
      byte[] content = read(path, left);
      left -= content.length;
      files.add(new SourceFile(path.substring(folder.length()), Data.of(content)));
    }
    return files;
  }

  private byte[] read(String path, long allowed) {
    Path file = root.resolve(path);
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(path + " is a link or a special file; hand in the source itself");
    }
    try {
      if (Files.size(file) > allowed) {
        throw new BadInputException(
            path + " takes the source past " + SourceReader.LARGEST + ", the limit");
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new BadInputException(path + " cannot be read: " + Causes.of(e));
    }
  }

  /** Empty, or ends with a slash. */
  private static String commonFolder(List<String> paths) {
    String shared = StringUtils.getCommonPrefix(paths.toArray(String[]::new));
    return shared.substring(0, shared.lastIndexOf('/') + 1);
  }

  private Handin missing(FileRule rule, List<String> sources) {
    String reason =
        sources.isEmpty() ? "there is no source file" : "no source file " + rule.wanted();
    List<String> present = sources.isEmpty() ? listing.get() : sources;
    return new Handin.Unusable(
        HandinStatus.MISSING,
        present.isEmpty() ? reason : reason + "; there is only " + named(present));
  }

  private static Handin ambiguous(List<String> candidates) {
    return new Handin.Unusable(
        HandinStatus.AMBIGUOUS,
        candidates.size() + " candidates: " + named(candidates) + "; keep only one");
  }

  private static String named(List<String> paths) {
    String first = paths.stream().limit(MOST_NAMED).collect(Collectors.joining(", "));
    return paths.size() > MOST_NAMED
        ? first + " and " + (paths.size() - MOST_NAMED) + " more"
        : first;
  }
}

package gavel.source;

import gavel.source.outline.Outline.Need;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * A hand-in's files at the paths where unit tests look for them. Each keeps its own path. One that
 * was handed in loose, or in another folder, is also where the problem's project has it.
 */
public final class ProjectLayout {
  private static final String USUAL_RESOURCES = "src/main/resources/";

  private final Source source;
  private final UnitTesting project;
  private final List<SourceFile> own;
  private final Map<String, SourceFile> byPath = new LinkedHashMap<>();

  public ProjectLayout(BuildInput input) {
    source = input.source();
    project = input.provided().requirements().unit();
    own = Stream.concat(source.files().stream(), source.others().stream()).toList();
    own.forEach(file -> byPath.put(file.name(), file));
    project.solution().stream().map(SourceFile::name).forEach(this::fill);
    if (project.solution().isEmpty()) {
      input.provided().needs().stream()
          .flatMap(need -> moduleOf(need).stream())
          .forEach(this::fill);
    }
    for (SourceFile unit : source.units()) {
      if (!project.sourceFolders().isEmpty()
          && project.sourceFolders().stream().noneMatch(unit.name()::startsWith)) {
        byPath.putIfAbsent(
            project.sourceFolders().get(0)
                + unit.outlined().outline().packageFolder()
                + unit.simpleName(),
            unit);
      }
    }
  }

  /**
   * Puts the namesake of one of the solution's files in its place, along with the files around it.
   */
  private void fill(String path) {
    String name = FilenameUtils.getName(path);
    if (byPath.containsKey(path) || name.equals("__init__.py")) {
      return;
    }
    own.stream()
        .filter(file -> file.simpleName().equals(name))
        .max(
            Comparator.comparing((SourceFile file) -> source.units().contains(file))
                .thenComparing(file -> path.endsWith(file.name())))
        .map(namesake -> FilenameUtils.getPath(namesake.name()))
        .ifPresent(
            folder ->
                own.stream()
                    .filter(file -> file.name().equals(folder + file.simpleName()))
                    .forEach(
                        file ->
                            byPath.putIfAbsent(
                                FilenameUtils.getPath(path) + file.simpleName(), file)));
  }

  /** For a Python import, the module's path from the project's top. */
  public static Optional<String> moduleOf(Need need) {
    return need.paths().stream()
        .reduce((nearer, fromTheTop) -> fromTheTop)
        .filter(path -> need.symbol().isEmpty() && path.endsWith(".py"));
  }

  /** The files in a folder of the project, by their paths from it. */
  public List<SourceFile> filesIn(String folder) {
    return byPath.entrySet().stream()
        .filter(file -> file.getKey().startsWith(folder))
        .map(
            file ->
                new SourceFile(file.getKey().substring(folder.length()), file.getValue().content()))
        .toList();
  }

  /** The name under which the file at a path was handed in. */
  public Optional<String> originalName(String path) {
    return Optional.ofNullable(byPath.get(path)).map(SourceFile::name);
  }

  /** For Java's class path: the files in a folder of resources, and those among the sources. */
  public List<SourceFile> resources() {
    List<String> folders = new ArrayList<>();
    source.units().forEach(unit -> folders.add(rootOf(unit)));
    folders.add(USUAL_RESOURCES);
    folders.addAll(project.resourceFolders());
    return folders.stream()
        .distinct()
        .flatMap(folder -> filesIn(folder).stream())
        .filter(file -> !source.language().isCode(file.name()))
        .toList();
  }

  /** The folder in which the folders of a file's package start. */
  public static String rootOf(SourceFile file) {
    String folder = "/" + FilenameUtils.getPath(file.name());
    String inPackage = "/" + file.outlined().outline().packageFolder();
    return folder.substring(
        1, folder.endsWith(inPackage) ? folder.length() - inPackage.length() + 1 : folder.length());
  }

  /** The files that one folder can hold. A file displaces the earlier ones that are in its way. */
  public static List<SourceFile> merged(List<SourceFile> files) {
    NavigableMap<String, SourceFile> kept = new TreeMap<>();
    for (SourceFile file : files) {
      String name = file.name();
      kept.subMap(name + "/", name + "0").clear();
      for (int end = name.indexOf('/'); end > 0; end = name.indexOf('/', end + 1)) {
        kept.remove(name.substring(0, end));
      }
      kept.put(name, file);
    }
    return List.copyOf(kept.values());
  }
}

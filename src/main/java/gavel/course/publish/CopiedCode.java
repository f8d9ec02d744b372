package gavel.course.publish;

import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.problem.Problem;
import gavel.problem.format.descriptor.DescriptorLayout;
import gavel.problem.format.descriptor.DescriptorProject;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.NamedPath;
import gavel.source.Languages;
import gavel.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Copies what a submission is built with: provided files, and a project's build. */
record CopiedCode(CopiedFiles files, Secrets secrets, Consumer<String> notices) {
  private static final String PROVIDED = "provided";
  private static final Pattern BUILD_FILE =
      Pattern.compile(
          "pom\\.xml|(build|settings)\\.gradle(\\.kts)?|gradle\\.properties|.*\\.versions\\.toml");

  /** Returns the folder, if there are any. {@code fetched} are jars that the copy finds itself. */
  Optional<String> addProvided(Problem problem, Languages languages, List<Path> fetched) {
    Set<String> fetchedNames = fetched.stream().map(Folders::name).collect(Collectors.toSet());
    List<SourceFile> all = new ArrayList<>();
    problem
        .provided()
        .forEach(
            (language, code) -> {
              // Java's sources have been put into this folder already.
              boolean isJava = languages.byId(language).orElseThrow().buildsClasses();
              code.units().forEach(unit -> all.add(isJava ? unit : unit.in(PROVIDED + "/")));
              Stream.of(code.headers(), code.libraries(), code.data())
                  .flatMap(List::stream)
                  .filter(file -> !fetchedNames.contains(file.name()))
                  .forEach(file -> all.add(file.in(PROVIDED + "/")));
            });
    Map<Boolean, List<SourceFile>> bySecrecy =
        all.stream().collect(Collectors.partitioningBy(file -> secrets.holds(file.content())));
    bySecrecy.getOrDefault(true, List.of()).stream()
        .map(SourceFile::name)
        .distinct()
        .forEach(
            name ->
                notices.accept(
                    "left out "
                        + name
                        + ", which is also a hidden test's file or one of the problem's programs"));
    List<SourceFile> open = bySecrecy.getOrDefault(false, List.of());
    open.forEach(file -> files.add(file.name(), file.content()));
    return Optional.of(PROVIDED).filter(any -> !open.isEmpty());
  }

  /** Its folders of sources stay, empty, as they say where a hand-in's sources belong. */
  void addBuild(DescriptorLayout layout, Path root) {
    DescriptorProject project = layout.project();
    Stream.concat(
            project.filesIn(root).stream()
                .map(NamedPath::path)
                .filter(
                    file ->
                        BUILD_FILE.matcher(Folders.name(file)).matches()
                            && !secrets.isPartOfAProgram(file)),
            project.java().jars().stream()
                .filter(jar -> Boundary.real(jar).startsWith(Boundary.real(root))))
        .forEach(file -> files.add(layout.placeOf(file), Data.of(file)));
    Stream.concat(
            Stream.of(root),
            project.java().modules().stream()
                .flatMap(module -> module.sources().stream())
                .map(root::resolve))
        .filter(Files::isDirectory)
        .forEach(folder -> files.add(layout.placeOf(folder) + "/.gitkeep", Data.EMPTY));
  }
}

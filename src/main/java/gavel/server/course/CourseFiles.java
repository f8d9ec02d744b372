package gavel.server.course;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.course.download.ServerName;
import gavel.problem.Problem;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Where a course lies.
 *
 * @param folder holds a YAML file for each assignment
 * @param data the server's own folder, which may lie inside the course's
 */
public record CourseFiles(String name, Path folder, Path roster, Path data) {
  /** The server's folder inside the course's, unless the user names another. */
  public static final String USUAL_DATA = ".gavel";

  public static CourseFiles at(Path folder, Path data) {
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(
          Place.of(folder),
          "is no folder; a course is a folder with roster.csv and a YAML file for each assignment");
    }
    return new CourseFiles(
        Folders.name(folder.toAbsolutePath().normalize()),
        folder,
        folder.resolve(ServerName.ROSTER),
        data);
  }

  /**
   * Writes an assignment for each problem into an empty folder. The roster is the current folder's,
   * if it has one.
   */
  public static CourseFiles offering(List<Problem> bundled, Path emptyFolder, Path data)
      throws IOException {
    for (Problem problem : bundled) {
      AtomicFiles.write(
          emptyFolder.resolve(problem.id() + ".yaml"),
          "name: %s\nproblems: [%s]\ncounts: best\n".formatted(problem.name(), problem.id()));
    }
    return new CourseFiles("Practice", emptyFolder, Path.of(ServerName.ROSTER), data);
  }

  /** Without the copies that editors keep. */
  List<Path> yamlFiles() {
    return Folders.list(folder).stream()
        .filter(
            file ->
                List.of("yaml", "yml").contains(Folders.extension(file))
                    && !Folders.name(file).matches("[~#].*"))
        .toList();
  }

  /** Differs after a file changes in the course, or under one of the {@code others}. */
  String stamp(Collection<Path> others) throws IOException {
    List<String> files = new ArrayList<>();
    Path own = data.toAbsolutePath().normalize();
    for (Path root : Stream.concat(Stream.of(folder, roster), others.stream()).toList()) {
      Files.walkFileTree(
          root.toAbsolutePath().normalize(),
          Set.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
              return inner.equals(own) || inner.endsWith(".git")
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              files.add(file + " " + attributes.size() + " " + attributes.lastModifiedTime());
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
              return FileVisitResult.CONTINUE;
            }
          });
    }
    return Key.of(files.stream().sorted().toList()).hex();
  }
}

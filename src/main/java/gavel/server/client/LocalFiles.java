package gavel.server.client;

import gavel.base.BadInputException;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.problem.Problem;
import gavel.source.Languages;
import gavel.source.SourceFile;
import gavel.source.handin.FileListing;
import gavel.source.handin.ProgramFinder;
import gavel.source.handin.WholeHandin;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * What `submit` sends of a student's file or folder.
 *
 * @param top the folder to which the names are relative
 */
public record LocalFiles(Path top, SortedMap<String, Data> files) {
  /** {@code notices} hears of files that are left out. */
  public static LocalFiles at(Path location, Languages languages, Consumer<String> notices) {
    if (Files.isDirectory(location)) {
      return inFolder(location, languages, notices);
    }
    if (!Files.isRegularFile(location)) {
      throw new BadInputException(Place.of(location), "no such file or folder");
    }
    if (location.toFile().length() > UploadLimits.LARGEST.bytes()) {
      throw new BadInputException(Place.of(location), UploadLimits.TOO_LARGE);
    }
    SortedMap<String, Data> files = new TreeMap<>();
    neighboursOf(location, languages).forEach(file -> files.put(file.name(), file.content()));
    if (files.size() < 2) {
      files.clear();
      files.put(Folders.name(location), Data.of(location));
    }
    return new LocalFiles(Folders.parent(location), files);
  }

  /** The file with those around it that it needs, if it is a program by itself. */
  private static List<SourceFile> neighboursOf(Path file, Languages languages) {
    try {
      return ProgramFinder.at(file, Problem.none(Limits.TOOL).wanted(languages)).files();
    } catch (BadInputException noProgram) {
      return List.of();
    }
  }

  /** All the code must fit. Other files come along while there is room, the smallest first. */
  private static LocalFiles inFolder(Path folder, Languages languages, Consumer<String> notices) {
    List<String> names =
        FileListing.ofFolder(folder, languages).paths().stream()
            .filter(
                name ->
                    languages.isCode(name) || WholeHandin.mayTake(name) || name.endsWith(".zip"))
            .sorted(
                Comparator.comparing((String name) -> !languages.isCode(name))
                    .thenComparingLong(name -> folder.resolve(name).toFile().length()))
            .toList();
    SortedMap<String, Data> files = new TreeMap<>();
    long room = UploadLimits.LARGEST.bytes();
    for (String name : names) {
      Path file = folder.resolve(name);
      long size = file.toFile().length();
      if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        notices.accept(name + " is left out, as it is a link");
      } else if (size <= room && files.size() < UploadLimits.MOST_FILES) {
        files.put(name, Data.of(file));
        room -= size;
      } else if (languages.isCode(name)) {
        throw new BadInputException(Place.of(folder), UploadLimits.TOO_LARGE);
      } else {
        notices.accept(
            name
                + " is left out, as a hand-in may have only "
                + UploadLimits.LARGEST
                + " in "
                + UploadLimits.MOST_FILES
                + " files");
      }
    }
    return new LocalFiles(folder, files);
  }
}

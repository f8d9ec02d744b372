package gavel.source;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Causes;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.source.outline.Syntax;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Reads a single source file, or all the files of a problem's own program, and finds its language.
 */
public final class SourceReader {
  public static final ByteSize LARGEST = ByteSize.megabytes(1);
  private static final ByteSize LARGEST_TOOL = ByteSize.megabytes(16);
  private static final int MOST_ENTRIES = 5000;

  private final Path path;
  private final ByteSize largest;
  private long total;

  private SourceReader(Path path, ByteSize largest) {
    this.path = path;
    this.largest = largest;
  }

  /**
   * One file of a submission.
   *
   * @throws BadInputException if it is missing, too large, or in no known language
   */
  public static Source readFile(Path file, Languages languages) {
    return new SourceReader(file, LARGEST).load(languages);
  }

  /** One of a problem's own programs. It may be larger, or a folder with a build or run script. */
  public static Source readTool(Path path, Languages languages) {
    return new SourceReader(path, LARGEST_TOOL).load(languages);
  }

  private Source load(Languages languages) {
    try {
      BasicFileAttributes kind = Files.readAttributes(path, BasicFileAttributes.class);
      String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
      if (kind.isDirectory()) {
        return folder(name, languages);
      }
      if (!kind.isRegularFile()) {
        throw refusal("is not a regular file");
      }
      Language language =
          languages
              .forFile(name)
              .orElseThrow(
                  () -> refusal("has an unknown extension; gavel knows " + languages.extensions()));
      return Source.of(name, language, List.of(file(name, path).inUtf8()));
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    } catch (UncheckedIOException e) {
      throw refusal("cannot be read: " + Causes.of(e));
    }
  }

  private Source folder(String name, Languages languages) throws IOException {
    SortedMap<String, Path> found = new TreeMap<>();
    for (Path file : Runnability.files(path)) {
      if (Files.isRegularFile(file) && !file.endsWith("module-info.java")) {
        found.put(path.relativize(file).toString().replace(File.separatorChar, '/'), file);
      }
    }
    if (found.size() > MOST_ENTRIES) {
      throw refusal("holds more than " + MOST_ENTRIES + " files");
    }
    boolean scripted = found.containsKey("build") || found.containsKey("run");
    Language language = scripted ? languages.script() : soleLanguage(found.keySet(), languages);
    List<SourceFile> files = new ArrayList<>();
    for (Map.Entry<String, Path> entry : found.entrySet()) {
      if (scripted || language.isCode(entry.getKey())) {
        SourceFile file = file(entry.getKey(), entry.getValue());
        files.add(scripted ? file : file.inUtf8());
      }
    }
    return Source.of(name, language, files);
  }

  private Language soleLanguage(Set<String> names, Languages languages) {
    List<Language> all =
        names.stream().flatMap(name -> languages.forFile(name).stream()).distinct().toList();
    // JavaScript beside another language belongs to a visualiser.
    List<Language> used =
        all.stream()
            .filter(
                language ->
                    all.size() == 1 || Syntax.ofLanguage(language.id()) != Syntax.JAVASCRIPT)
            .toList();
    if (used.isEmpty()) {
      throw refusal("holds no source file; gavel knows " + languages.extensions());
    }
    if (used.size() > 1) {
      throw refusal(
          "mixes "
              + used.stream().map(Language::name).collect(Collectors.joining(" and "))
              + "; name one file instead");
    }
    return used.get(0);
  }

  private SourceFile file(String name, Path file) throws IOException {
    total += Files.size(file);
    if (total > largest.bytes()) {
      throw refusal("is larger than " + largest + ", the limit for a source");
    }
    return new SourceFile(name, Data.of(Files.readAllBytes(file)));
  }

  private BadInputException refusal(String cause) {
    return new BadInputException(Place.of(path), cause);
  }
}

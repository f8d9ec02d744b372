package gavel.source.handin;

import gavel.base.BadInputException;
import gavel.base.store.Key;
import gavel.source.BuildFolder;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.SourceReader;
import gavel.source.outline.Outline.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** A file in which a program starts, and the files that it needs. */
final class CandidateProgram {
  private final Language language;
  private final List<CandidateFile> files = new ArrayList<>();
  private final Set<CandidateFile> members = new HashSet<>();
  private final Set<CandidateFile> pastedIn = new HashSet<>();
  private final Set<CandidateFile> nearMisses = new LinkedHashSet<>();
  private final Set<String> defined = new HashSet<>();
  private final Set<String> anchors = new HashSet<>();

  CandidateProgram(Language language, CandidateFile start) {
    this.language = language;
    add(start, language.owns(start.path()));
  }

  Language language() {
    return language;
  }

  CandidateFile start() {
    return files.get(0);
  }

  List<CandidateFile> files() {
    return files;
  }

  boolean uses(CandidateFile other) {
    return members.contains(other) && !other.equals(start());
  }

  /** A unit is left out if it defines something again, as an old copy of a file does. */
  void add(CandidateFile file, boolean asUnit) {
    boolean clashes = asUnit && !Collections.disjoint(defined, file.outline().defines());
    if (!clashes && members.add(file)) {
      files.add(file);
      defined.addAll(file.outline().defines());
    }
    if (!asUnit && (!file.equals(start()) || !language.owns(file.path()))) {
      pastedIn.add(file);
    }
  }

  /** Keeps a file that is not built, because it may explain a compile error. */
  void addNearMiss(CandidateFile file) {
    nearMisses.add(file);
  }

  /** Makes {@link #folder} contain this path too. */
  void anchor(String path) {
    anchors.add(path);
  }

  /** A digest that is equal for two copies of a program, whatever their files are called. */
  Key content() {
    return Key.of(
        files.stream()
            .map(file -> file.obstacle().orElseGet(() -> Key.of(file.content().normalised()).hex()))
            .toList());
  }

  /** The innermost folder that holds all its files: empty, or ends with a slash. */
  String folder() {
    return FilenameUtils.getPath(
        StringUtils.getCommonPrefix(
            Stream.concat(files.stream().map(CandidateFile::path), anchors.stream())
                .toArray(String[]::new)));
  }

  /**
   * Reads the files, with names relative to {@link #folder}.
   *
   * @throws BadInputException if a file is refused, or all of them together are too large
   */
  Source read() {
    return read(folder());
  }

  /** Reads the files, with names relative to a folder that holds them all. */
  Source read(String folder) {
    int prefix = folder.length();
    List<SourceFile> units = new ArrayList<>();
    List<SourceFile> included = new ArrayList<>();
    long size = 0;
    for (CandidateFile file : files) {
      SourceFile read = new SourceFile(file.path().substring(prefix), file.content());
      size += read.content().head(Integer.MAX_VALUE).length;
      if (size > SourceReader.LARGEST.bytes()) {
        throw new BadInputException(file.tooLarge());
      }
      if (pastedIn.contains(file)) {
        included.add(read);
      } else if (file.has(Trait.LINKS_MAIN) && !file.equals(start())) {
        included.add(read);
        units.add(BuildFolder.withoutItsMain(read.name()));
      } else {
        units.add(read);
      }
    }
    nearMisses.stream()
        .filter(file -> !members.contains(file) && file.path().startsWith(folder))
        .forEach(
            file -> included.add(new SourceFile(file.path().substring(prefix), file.content())));
    String start = start().path().substring(prefix);
    return new Source(
        start,
        language,
        units,
        included,
        Optional.of(start).filter(name -> language.owns(name)),
        List.of(),
        List.of());
  }
}

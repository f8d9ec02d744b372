package gavel.language;

import gavel.store.Data;
import gavel.store.Key;
import java.util.ArrayList;
import java.util.List;

/** A program's text, held in memory. {@link SourceReader} loads one from a file or a folder. */
public record Source(String name, Language language, List<SourceFile> files) {
  public Source {
    files = List.copyOf(files);
  }

  /** A source of one file. */
  public static Source of(String name, Language language, String text) {
    return new Source(name, language, List.of(new SourceFile(name, Data.of(text))));
  }

  /** Covers the language, and each file's name and bytes. */
  public Key key() {
    List<String> parts = new ArrayList<>(List.of(language.id()));
    for (SourceFile file : files) {
      parts.add(file.name());
      parts.add(Key.of(file.content()).hex());
    }
    return Key.of(parts);
  }

  /** The files in the source's own language, without headers and the like. */
  public List<SourceFile> units() {
    return files.stream().filter(file -> language.owns(file.name())).toList();
  }
}

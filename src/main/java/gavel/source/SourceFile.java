package gavel.source;

import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.source.outline.ModuleImport;
import gavel.source.outline.Outlined;
import gavel.source.outline.Syntax;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * One file of a source. Its name is relative to the source's folder, with {@code /} between parts.
 */
public record SourceFile(String name, Data content) {
  /** The first call of a record's generated method costs a command's start about 15 ms. */
  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** The content as UTF-8 text with LF line ends. Malformed bytes are replaced. */
  public String text() {
    return content.normalised().text();
  }

  /** The name without its folders. */
  public String simpleName() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  SourceFile inUtf8() {
    return new SourceFile(name, content.inUtf8());
  }

  public Outlined outlined() {
    return new Outlined(name, Languages.syntaxOf(name).outline(name, text()));
  }

  public List<ModuleImport> imports() {
    return Languages.syntaxOf(name).imports(name, text());
  }

  /** Moves the file into a folder, whose path is empty or ends with a slash. */
  public SourceFile in(String folder) {
    return new SourceFile(folder + name, content);
  }

  /** A digest of each file's name and bytes. */
  public static Key key(List<SourceFile> files) {
    return Key.of(
        files.stream()
            .flatMap(file -> Stream.of(file.name(), Key.of(file.content()).hex()))
            .toList());
  }

  /** Whether this Java source or jar has a class whose full name starts with the prefix. */
  public boolean hasClassIn(String prefix) {
    Collection<String> classes =
        Languages.syntaxOf(name) == Syntax.JAVA
            ? outlined().outline().offers()
            : JarContents.classes(this);
    return classes.stream().anyMatch(type -> type.startsWith(prefix));
  }
}

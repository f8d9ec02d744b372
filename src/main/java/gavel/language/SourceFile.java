package gavel.language;

import gavel.store.Data;

/**
 * One file of a source. Its name is relative to the source's folder, with {@code /} between parts.
 */
public record SourceFile(String name, Data content) {
  /** Decoded once as UTF-8, with malformed bytes replaced. */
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
}

package gavel.guest;

import java.net.URI;
import java.net.URISyntaxException;
import javax.tools.SimpleJavaFileObject;

/** A source in memory, which may be named differently from its public class. */
final class SourceText extends SimpleJavaFileObject {
  private final String name;
  private final String text;

  SourceText(String name, String text) {
    super(uri(name), Kind.SOURCE);
    this.name = name;
    this.text = text;
  }

  static URI uri(String name) {
    try {
      return new URI("memory", null, "/" + name + "/" + SourceNames.forCompiler(name), null);
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(name, e);
    }
  }

  String name() {
    return name;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    // The compiler also asks whether each file is module-info or package-info.
    return !simpleName.endsWith("-info") || name.endsWith(simpleName + kind.extension);
  }
}

package gavel.guest;

import java.net.URI;
import java.net.URISyntaxException;
import javax.lang.model.SourceVersion;
import javax.tools.SimpleJavaFileObject;

/** A source in memory, which may be named differently from its public class. */
public final class SourceText extends SimpleJavaFileObject {
  private final String name;
  private final String text;

  SourceText(String name, String text) {
    super(uri(name), Kind.SOURCE);
    this.name = name;
    this.text = text;
  }

  static URI uri(String name) {
    try {
      return new URI("memory", null, "/" + name + "/" + nameForCompiler(name), null);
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

  /** The compiler names an implicit class after its file, so that name has to be a legal one. */
  public static String nameForCompiler(String name) {
    String stem = name.substring(name.lastIndexOf('/') + 1, name.lastIndexOf('.'));
    boolean legal = SourceVersion.isIdentifier(stem) && !SourceVersion.isKeyword(stem);
    return (legal ? stem : "Source_" + Integer.toHexString(name.hashCode())) + ".java";
  }
}

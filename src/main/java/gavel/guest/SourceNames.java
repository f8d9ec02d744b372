package gavel.guest;

import javax.lang.model.SourceVersion;

/** The names under which the compiler sees files. */
public final class SourceNames {
  private SourceNames() {}

  /** The compiler names an implicit class after its file, so that name has to be a legal one. */
  public static String forCompiler(String name) {
    String stem = name.substring(name.lastIndexOf('/') + 1, name.lastIndexOf('.'));
    boolean legal = SourceVersion.isIdentifier(stem) && !SourceVersion.isKeyword(stem);
    return (legal ? stem : "Source_" + Integer.toHexString(name.hashCode())) + ".java";
  }
}

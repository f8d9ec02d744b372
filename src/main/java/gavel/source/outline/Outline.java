package gavel.source.outline;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one file offers to the other files of a program, and what it needs from them.
 *
 * @param offers the symbols that other files may need it for
 * @param defines what no other file of the same program may define too
 * @param packageFolder for a class in the package a.b this is "a/b/"; else ""
 */
public record Outline(
    Set<Trait> traits,
    Set<String> offers,
    Set<String> defines,
    List<Need> needs,
    String packageFolder) {

  /** What is true of a file. */
  public enum Trait {
    /** A program can start in it. */
    STARTS,
    /** The class in which it starts is called Main. */
    STARTS_IN_MAIN,
    DECLARES_PUBLIC_CLASS,
    /** It is written for a test framework. */
    UNIT_TEST,
    READS_INPUT,
    /** It may need any other file, as its text does not say which. */
    NEEDS_ANY,
    /** It needs the other files of its folder that are in the same package. */
    NEEDS_ITS_PACKAGE,
    /** Its main would collide with another at link time. */
    LINKS_MAIN
  }

  /**
   * Something that a file takes from elsewhere.
   *
   * @param symbol what the other file must offer; "" if any file at one of the paths will do
   * @param paths where the toolchain would look, in order
   */
  public record Need(Kind kind, String symbol, List<String> paths) {
    // The first call of a record's generated method costs a command's start about 15 ms.
    @Override
    public boolean equals(@Nullable Object object) {
      return object instanceof Need other
          && kind == other.kind
          && symbol.equals(other.symbol)
          && paths.equals(other.paths);
    }

    @Override
    public int hashCode() {
      return Objects.hash(symbol, paths);
    }

    /** How the need is met. */
    public enum Kind {
      /** By a file that is compiled, or loaded, on its own. */
      UNIT,
      /** As {@link #UNIT}, though the language's own library may be what is meant. */
      UNIT_OR_LIBRARY,
      /** By a file that is included as text, such as a header. */
      TEXT
    }
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** The traits that are mapped to true. */
  static Set<Trait> holding(Map<Trait, Boolean> candidates) {
    return candidates.keySet().stream()
        .filter(trait -> candidates.getOrDefault(trait, false))
        .collect(Collectors.toSet());
  }
}

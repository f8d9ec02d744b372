package gavel.source.outline;

import gavel.source.outline.Outline.Trait;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The outline of a Go file. Its one symbol is its package's name. */
final class GoOutliner {
  private GoOutliner() {}

  static Outline outline(String text) {
    Tokens tokens = new Tokens(text);
    Set<Trait> traits =
        Outline.holding(
            Map.of(Trait.STARTS, tokens.holds("func", "main", "("), Trait.NEEDS_ITS_PACKAGE, true));
    return new Outline(traits, Set.of(tokens.at(1)), Set.of(), List.of(), "");
  }
}

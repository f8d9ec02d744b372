package gavel.source;

import gavel.base.store.Key;

/**
 * What a builder is given: a source, and the code that a problem provides. The provided part may
 * hold hidden tests, so no result refers to a {@code BuildInput}.
 */
public record BuildInput(Source source, Provided provided) {
  /** A whole program, to which nothing is added. */
  public static BuildInput alone(Source source) {
    return new BuildInput(source, Provided.NONE);
  }

  /** Another version of the same program. */
  public BuildInput with(Source other) {
    return new BuildInput(other, provided);
  }

  public String name() {
    return source.name();
  }

  public Language language() {
    return source.language();
  }

  public Key key() {
    return Key.of(source.key().hex(), provided.key().hex());
  }
}

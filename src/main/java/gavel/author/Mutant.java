package gavel.author;

import gavel.language.Source;

/** A source with one small change. {@code change} reads like {@code i < n → i <= n}. */
public record Mutant(String file, int line, String change, Source source) {}

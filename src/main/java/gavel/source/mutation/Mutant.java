package gavel.source.mutation;

import gavel.source.Source;
import java.util.Optional;

/** A source with one small change. {@code change} reads like {@code i < n → i <= n}. */
public record Mutant(
    String file, int line, String change, Optional<String> method, Source source) {}

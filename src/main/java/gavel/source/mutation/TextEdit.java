package gavel.source.mutation;

import java.util.Optional;

/**
 * Puts {@code text} in place of a part of a file.
 *
 * @param quoteFrom with {@code quoteTo}, the part around it that a reader is shown
 */
record TextEdit(
    int from, int to, String text, int quoteFrom, int quoteTo, int line, Optional<String> method) {}

package gavel.source.mutation;

import java.util.Optional;

/**
 * Puts {@code text} in place of a part of a file.
 *
 * @param quoteFrom where the quotation that a reader sees begins; it ends at {@code quoteTo}
 */
public record TextEdit(
    int from, int to, String text, int quoteFrom, int quoteTo, int line, Optional<String> method) {}

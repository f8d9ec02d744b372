package gavel.judge;

import gavel.program.Ending;
import gavel.store.Key;
import java.util.Optional;

/**
 * What a reader needs to understand a test's verdict. All its text is raw.
 *
 * @param message one line: the first difference, the exception, or the limit that was passed
 * @param outputKey equal for equal outputs; for grouping only, as a short output can be guessed
 *     from it
 * @param exchange whether {@code output} is a talk with an interactor, so that nothing is expected
 */
public record Evidence(
    String message,
    Excerpt input,
    Excerpt expected,
    Excerpt output,
    String errors,
    Optional<Ending.Crashed> crash,
    Key outputKey,
    boolean exchange) {}

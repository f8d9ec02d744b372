package gavel.problem.format.files;

import gavel.base.store.Scratch;
import gavel.source.Language;
import gavel.source.Languages;
import java.util.function.Predicate;

/**
 * What a reader needs to know of the machine.
 *
 * @param scratch where a zip is unpacked, for as long as it is open
 * @param needsAnswers false where the user names a solution that supplies them, or wants none
 */
public record ReadingContext(
    Languages languages, Predicate<Language> isInstalled, Scratch scratch, boolean needsAnswers) {}

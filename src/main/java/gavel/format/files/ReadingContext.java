package gavel.format.files;

import gavel.language.Language;
import gavel.language.Languages;
import gavel.store.Scratch;
import java.util.function.Predicate;

/**
 * What a reader needs to know of the machine.
 *
 * @param scratch where a zip is unpacked, for as long as it is open
 * @param needsAnswers false where the user names a solution that supplies them, or wants none
 */
public record ReadingContext(
    Languages languages, Predicate<Language> isInstalled, Scratch scratch, boolean needsAnswers) {}

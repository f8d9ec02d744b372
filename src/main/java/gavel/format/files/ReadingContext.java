package gavel.format.files;

import gavel.language.Language;
import gavel.language.Languages;
import gavel.store.Scratch;
import java.util.function.Predicate;

/**
 * What a reader needs to know of the machine.
 *
 * @param scratch where a zip is unpacked, for as long as it is open
 */
public record ReadingContext(
    Languages languages, Predicate<Language> isInstalled, Scratch scratch) {}

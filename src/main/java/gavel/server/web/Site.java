package gavel.server.web;

import gavel.server.course.CourseWatcher;
import gavel.server.marks.Details;
import gavel.server.marks.Reception;
import gavel.server.store.Store;
import gavel.server.work.Queue;
import gavel.source.Language;
import gavel.source.Languages;
import java.net.URI;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What the routes work with.
 *
 * @param url the address at which users reach the server
 */
public record Site(
    Store store,
    CourseWatcher watcher,
    Reception reception,
    Queue queue,
    Languages languages,
    Predicate<Language> isInstalled,
    Optional<OpenId> openId,
    Supplier<URI> url,
    Clock clock) {
  Details details() {
    return new Details(store, languages);
  }

  /**
   * The secret follows a #, so that no browser sends it, and no proxy logs it, until the user
   * presses the button.
   */
  public static String signInLink(URI url, String secret) {
    return url.resolve("/sign-in") + "#" + secret;
  }
}

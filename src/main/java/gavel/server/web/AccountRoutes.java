package gavel.server.web;

import gavel.course.roster.ClassList;
import gavel.server.marks.Refusal;
import gavel.server.store.People;
import gavel.server.store.People.Person;
import java.net.URI;
import java.util.Optional;

/** Signing in and out, and a user's own secrets. */
public final class AccountRoutes {
  /** The page to sign in. {@code fault} is "" unless a try has failed. */
  public record SignIn(boolean hasProvider, String fault) {}

  /** A user's page. The secrets are "" unless one has just been made. */
  public record Account(String server, String token, String link) {}

  private AccountRoutes() {}

  /** Opening a link only shows this form, so a mail scanner does not use it up. */
  static void signInPage(Visit visit) {
    visit.page("signIn", new SignIn(visit.site().openId().isPresent(), ""));
  }

  static void signIn(Visit visit) {
    // A pasted link has the secret after its #.
    String secret = visit.word("secret").orElse("").replaceFirst("(?s).*#", "");
    Optional<Person> person =
        visit.store().people().signIn(secret).filter(new Gate(visit.site())::belongs);
    if (person.isPresent()) {
      enter(visit, person.get());
    } else {
      visit.http().status(401);
      visit.page(
          "signIn",
          new SignIn(
              visit.site().openId().isPresent(),
              "That link or token does not work. A link works only once; paste your token instead, or ask staff for a new link."));
    }
  }

  static void toProvider(Visit visit) {
    visit.http().redirect(provider(visit).begin(visit.http(), wayBack(visit)).toString());
  }

  static void fromProvider(Visit visit) {
    String claimed = provider(visit).finish(visit.http(), wayBack(visit));
    People people = visit.store().people();
    String name =
        visit
            .course()
            .roster()
            .identifiedBy(claimed)
            .or(
                () ->
                    people.staff().stream()
                        .filter(claimed::equals)
                        .filter(staff -> !staff.equals(ClassList.STAFF))
                        .findFirst())
            .orElseThrow(
                () ->
                    new Refusal(
                        403,
                        "'" + claimed + "' is not on this course's roster; ask staff to add it"));
    enter(visit, people.claim(name));
  }

  private static OpenId provider(Visit visit) {
    return visit.site().openId().orElseThrow(() -> Refusal.notFound("way to sign in"));
  }

  private static URI wayBack(Visit visit) {
    return visit.site().url().get().resolve("/sign-in/openid/return");
  }

  private static void enter(Visit visit, Person person) {
    Gate.signIn(visit.http(), person);
    visit.goTo();
  }

  static void signOut(Visit visit) {
    Gate.signOut(visit.http());
    visit.goTo("sign-in");
  }

  static void stopViewing(Visit visit) {
    Gate.viewAs(visit.http(), Optional.empty());
    visit.goTo("staff");
  }

  static void account(Visit visit) {
    show(visit, "", "");
  }

  static void newToken(Visit visit) {
    show(visit, visit.store().people().replace(visit.caller().name(), People.Kind.TOKEN), "");
  }

  static void newLink(Visit visit) {
    show(
        visit,
        "",
        Site.signInLink(
            visit.site().url().get(),
            visit.store().people().replace(visit.caller().name(), People.Kind.LINK)));
  }

  private static void show(Visit visit, String token, String link) {
    visit.page("account", new Account(visit.site().url().get().toString(), token, link));
  }
}

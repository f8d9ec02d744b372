package gavel.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.server.marks.Refusal;
import gavel.server.store.People;
import gavel.server.store.People.Person;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import jakarta.servlet.http.HttpSession;
import java.net.URI;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.Strings;

/** Tells who sends a request, and turns away those who may not use its route. */
record Gate(Site site) {
  static final Duration SESSION_LIFE = Duration.ofDays(30);

  private static final String BADGE = "badge";
  private static final String FORM_KEY = "key";
  private static final String VIEWED = "viewed";

  /** Who may use a route. */
  enum Access {
    ANYONE,
    /** Anyone who is signed in. The route itself checks whose a thing is. */
    USER,
    /** As USER, and it may be posted to while staff view the site as a student. */
    SESSION,
    STAFF
  }

  Visit admit(Context http, Access access) {
    boolean changes = http.method().equals(HandlerType.POST);
    if (changes) {
      requireOwnOrigin(http);
    }
    if (access == Access.ANYONE) {
      return new Visit(site, http, Optional.empty());
    }
    Caller caller =
        caller(http)
            .orElseThrow(
                () ->
                    new Refusal(
                        401,
                        "you are not signed in; a program sends its token as 'Authorization: Bearer TOKEN'"));
    if (access == Access.STAFF && !caller.isStaff()) {
      throw new Refusal(403, "this is for staff");
    }
    if (changes) {
      Uploads.requireSize(http);
      if (!caller.formKey().isEmpty()
          && !MessageDigest.isEqual(
              caller.formKey().getBytes(UTF_8),
              Objects.toString(http.formParam(FORM_KEY), "").getBytes(UTF_8))) {
        throw new Refusal(
            403, "the form is from an earlier sign-in, or from another site; open its page again");
      }
      if (caller.viewer().isPresent() && access != Access.SESSION) {
        throw new Refusal(403, "nothing can be changed while you view the site as a student");
      }
    }
    return new Visit(site, http, Optional.of(caller));
  }

  /**
   * A stranger has no form key, so this is what keeps another site from signing them in as someone
   * else.
   */
  private void requireOwnOrigin(Context http) {
    String origin = http.header("Origin");
    URI url = site.url().get();
    if (origin != null
        && !List.of(
                url.getScheme() + "://" + url.getRawAuthority(),
                "http://" + http.host(),
                "https://" + http.host())
            .contains(origin)) {
      throw new Refusal(403, "the request comes from another site");
    }
  }

  Optional<Caller> caller(Context http) {
    String authorization = http.header("Authorization");
    if (authorization != null && Strings.CI.startsWith(authorization, "Bearer ")) {
      return site.store()
          .people()
          .withToken(authorization.substring("Bearer ".length()).strip())
          .filter(this::belongs)
          .map(person -> new Caller(person, Optional.empty(), ""));
    }
    HttpSession session = http.req().getSession(false);
    if (session == null || !(session.getAttribute(BADGE) instanceof String badge)) {
      return Optional.empty();
    }
    String formKey = (String) session.getAttribute(FORM_KEY);
    return site.store()
        .people()
        .withBadge(badge)
        .filter(this::belongs)
        .map(
            person ->
                person.staff() && session.getAttribute(VIEWED) instanceof String student
                    ? new Caller(
                        new Person(student, false, ""), Optional.of(person.name()), formKey)
                    : new Caller(person, Optional.empty(), formKey));
  }

  boolean belongs(Person person) {
    return person.staff() || site.watcher().course().roster().has(person.name());
  }

  /** The session is a new one, so that nobody who knew the old one's id gains by it. */
  static void signIn(Context http, Person person) {
    signOut(http);
    HttpSession session = http.req().getSession(true);
    session.setAttribute(BADGE, person.badge());
    session.setAttribute(FORM_KEY, People.newSecret());
  }

  static void signOut(Context http) {
    Optional.ofNullable(http.req().getSession(false)).ifPresent(HttpSession::invalidate);
  }

  /** With no student, it ends that view. */
  static void viewAs(Context http, Optional<String> student) {
    Optional.ofNullable(http.req().getSession(false))
        .ifPresent(session -> session.setAttribute(VIEWED, student.orElse(null)));
  }
}

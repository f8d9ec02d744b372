package gavel.server;

import gavel.base.BadInputException;
import gavel.base.Lazy;
import gavel.course.roster.ClassList;
import gavel.course.roster.Student;
import gavel.server.store.CourseState;
import gavel.server.store.Database;
import gavel.server.store.History;
import gavel.server.store.People;
import gavel.server.store.Store;
import gavel.server.web.Site;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Gives people their links and tokens, and takes them back. The server may be running meanwhile.
 */
public final class Invitations implements AutoCloseable {
  static final URI USUAL_URL = URI.create("http://127.0.0.1:8080");

  private final Store store;
  private final Path rosterFile;
  private final Lazy<ClassList> roster;

  /** One user's secrets. */
  public record Invitation(String user, String token, String link) {}

  public Invitations(Path rosterFile, String database) {
    this.rosterFile = rosterFile;
    roster = new Lazy<>(() -> ClassList.read(rosterFile));
    store = Store.of(new Database(database, 2));
  }

  /**
   * Earlier links and tokens go on working.
   *
   * @param typed names, ids or addresses; none for the whole roster
   * @param url the server's address; by default the one with which it last started
   */
  public List<Invitation> invite(List<String> typed, boolean asStaff, Optional<URI> url) {
    List<String> users =
        typed.isEmpty()
            ? roster.get().students().stream().map(Student::label).toList()
            : typed.stream()
                .map(name -> asStaff ? staffName(name) : known(name))
                .distinct()
                .toList();
    URI server = url.or(this::url).orElse(USUAL_URL);
    People people = store.people();
    return store
        .database()
        .atomically(
            () -> {
              if (asStaff) {
                users.forEach(people::makeStaff);
                users.forEach(user -> record(user, "made them staff"));
              }
              return users.stream()
                  .map(
                      user ->
                          new Invitation(
                              user,
                              people.issue(user, People.Kind.TOKEN),
                              Site.signInLink(server, people.issue(user, People.Kind.LINK))))
                  .toList();
            });
  }

  /** The address with which the server last started. */
  public Optional<URI> url() {
    return store.course().get(CourseState.Setting.URL).map(URI::create);
  }

  /** Returns their user names. */
  public List<String> revoke(List<String> typed) {
    List<String> users =
        typed.stream()
            .map(name -> store.people().named(name).isPresent() ? name : roster.get().find(name))
            .toList();
    users.forEach(store.people()::revoke);
    users.forEach(user -> record(user, "revoked all links, tokens and sessions"));
    return users;
  }

  private String known(String typed) {
    return store.people().staff().contains(typed) ? typed : roster.get().find(typed);
  }

  /** Only an exact name may make a student staff, where a loose one would do for an invitation. */
  private String staffName(String typed) {
    if (!ClassList.isAUserName(typed)) {
      throw new BadInputException(
          "'"
              + typed
              + "' cannot be a user name: it has up to 100 characters, and none of / \\ % ;");
    }
    return Optional.of(typed)
        .filter(any -> Files.exists(rosterFile))
        .flatMap(name -> roster.get().identifiedBy(name))
        .orElse(typed);
  }

  private void record(String user, String text) {
    store.history().add(new History.Change(Instant.now(), "gavel invite", "", user, text));
  }

  @Override
  public void close() {
    store.database().close();
  }
}

package gavel.server;

import gavel.course.roster.ClassList;
import gavel.judge.Grader;
import gavel.server.api.ApiSettings;
import gavel.server.api.Installed;
import gavel.server.api.Judge0Callbacks;
import gavel.server.course.CourseFiles;
import gavel.server.course.CourseWatcher;
import gavel.server.marks.Reception;
import gavel.server.store.CourseState;
import gavel.server.store.People;
import gavel.server.store.Store;
import gavel.server.web.ApiRoutes;
import gavel.server.web.OpenId;
import gavel.server.web.Site;
import gavel.server.web.WebServer;
import gavel.server.work.Chores;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The online judge for one course, running. */
public final class Server implements AutoCloseable {
  private static final Duration WATCH = Duration.ofSeconds(1);
  private static final int CONNECTIONS_FOR_PAGES = 10;

  private final Node node;
  private final WebServer web;
  private volatile URI url = Invitations.USUAL_URL;

  /**
   * What the teacher chose.
   *
   * @param url the address at which users reach it, if that is not its own
   * @param jobs how many hand-ins it grades at once itself
   */
  public record Settings(
      CourseFiles course,
      String database,
      String host,
      int port,
      Optional<URI> url,
      int jobs,
      Optional<OpenId.Settings> openId,
      ApiSettings apis) {}

  /** Returns once it takes work. */
  public Server(Grader grader, Settings settings, Clock clock, Consumer<String> notices)
      throws IOException {
    Stream.of(settings.course().folder(), settings.course().data())
        .filter(Files::exists)
        .map(path -> path.toAbsolutePath().normalize())
        .forEach(grader::hide);
    node =
        new Node(
            grader, settings.database(), settings.jobs(), CONNECTIONS_FOR_PAGES, clock, notices);
    try {
      boolean grades = settings.jobs() > 0;
      CourseWatcher watcher =
          new CourseWatcher(
              settings.course(),
              grader,
              grader.machine().scratch(),
              node.store,
              node.editions,
              grades,
              clock,
              notices);
      watcher.start();
      Site site =
          new Site(
              node.store,
              watcher,
              new Reception(grader, node.store, node.queue),
              node.queue,
              grader.languages(),
              language -> !grades || grader.machine().toolchains().isInstalled(language),
              settings.openId().map(OpenId::new),
              this::url,
              clock);
      web =
          new WebServer(
              site,
              new ApiRoutes(
                  settings.apis(),
                  new Installed(Optional.of(grader.machine().toolchains()).filter(any -> grades)),
                  settings.jobs()),
              grader.machine().scratch(),
              settings.url().filter(given -> given.getScheme().equals("https")).isPresent(),
              notices);
      int port = web.listen(settings.host(), settings.port());
      url = settings.url().orElseGet(() -> ownUrl(settings.host(), port));
      node.store.course().set(CourseState.Setting.URL, url.toString());
      Chores.Chore chooseWhatToExplain =
          () -> node.store.explanations().want(watcher.course().toExplain(clock.instant()));
      // What the last server chose may no longer hold.
      chooseWhatToExplain.run();
      node.start();
      node.chores.every(WATCH, "choose what to explain", chooseWhatToExplain);
      node.chores.every(WATCH, "read the course", watcher::poll);
      node.chores.every(
          Duration.ofSeconds(10),
          "remove old runs",
          () -> node.store.runs().expire(clock.instant()));
      if (!settings.apis().callbacks().isEmpty()) {
        node.chores.every(
            Duration.ofMillis(100),
            "call a client back",
            new Judge0Callbacks(node.store.runs(), settings.apis())::sendDue);
      }
      if (grades) {
        node.chores.every(WATCH, "derive a time limit", watcher::deriveTimeLimits);
      }
    } catch (IOException | RuntimeException e) {
      node.close();
      throw e;
    }
  }

  private static URI ownUrl(String host, int port) {
    String name =
        List.of("0.0.0.0", "::").contains(host)
            ? "localhost"
            : host.contains(":") ? "[" + host + "]" : host;
    return URI.create("http://" + name + ":" + port);
  }

  public URI url() {
    return url;
  }

  /** Whether anyone but the user of {@link #staffLink} is on the staff. */
  public boolean hasInvitedStaff() {
    return node.store.people().staff().stream().anyMatch(name -> !name.equals(ClassList.STAFF));
  }

  /** A new link for whoever started the server. The last one stops working. */
  public String staffLink() {
    node.store.people().makeStaff(ClassList.STAFF);
    return Site.signInLink(url, node.store.people().replace(ClassList.STAFF, People.Kind.LINK));
  }

  Store store() {
    return node.store;
  }

  List<String> routes() {
    return web.routes();
  }

  @Override
  public void close() {
    web.close();
    node.close();
  }
}

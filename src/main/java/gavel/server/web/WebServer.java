package gavel.server.web;

import gavel.base.BadInputException;
import gavel.base.store.Scratch;
import gavel.server.client.UploadLimits;
import gavel.server.store.Database;
import gavel.server.store.Sessions;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import jakarta.servlet.SessionTrackingMode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jetty.ee10.servlet.SessionHandler;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.session.DefaultSessionCache;

/** Javalin and Jetty, set up for the site. */
public final class WebServer implements AutoCloseable {
  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
          "X-Content-Type-Options",
          "nosniff",
          "Referrer-Policy",
          "same-origin",
          "Cache-Control",
          "no-store");

  private final Javalin javalin;

  /** {@code isBehindTls} keeps the session's cookie off plain HTTP. */
  public WebServer(
      Site site, ApiRoutes apis, Scratch scratch, boolean isBehindTls, Consumer<String> notices) {
    javalin =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.startupWatcherEnabled = false;
              limitRequests(config, scratch);
              config.jetty.modifyServletContextHandler(
                  context -> {
                    context.setSessionHandler(sessions(site.store().database(), isBehindTls));
                    context.setMaxFormKeys(UploadLimits.MOST_FILES + 10);
                    context.setMaxFormContentSize((int) Uploads.LARGEST_REQUEST.bytes());
                  });
              config.routes.before(http -> HEADERS.forEach(http::header));
              Faults faults = new Faults(site, notices);
              config.routes.exception(Exception.class, faults::answer);
              config.routes.exception(HttpResponseException.class, faults::answer);
              new Routes(config.routes, new Gate(site)).addAll();
              apis.addAll(config.routes, site, scratch, faults);
            });
  }

  private static void limitRequests(JavalinConfig config, Scratch scratch) {
    config.jetty.multipartConfig.cacheDirectory(scratch.newFolder("uploads").toString());
    config.jetty.multipartConfig.maxInMemoryFileSize(64, SizeUnit.KB);
    config.jetty.multipartConfig.maxTotalRequestSize(
        Uploads.LARGEST_REQUEST.bytes(), SizeUnit.BYTES);
  }

  private static SessionHandler sessions(Database database, boolean isBehindTls) {
    SessionHandler handler = new SessionHandler();
    handler.setSessionCookie("gavel");
    handler.setSessionTrackingModes(Set.of(SessionTrackingMode.COOKIE));
    handler.setHttpOnly(true);
    handler.setSameSite(HttpCookie.SameSite.LAX);
    handler.setSecureCookies(isBehindTls);
    handler.setMaxInactiveInterval((int) Gate.SESSION_LIFE.toSeconds());
    handler.setMaxCookieAge((int) Gate.SESSION_LIFE.toSeconds());
    handler.setRefreshCookieAge((int) Duration.ofDays(1).toSeconds());
    Sessions store = new Sessions(database);
    store.setSavePeriodSec((int) Duration.ofHours(1).toSeconds());
    DefaultSessionCache cache = new DefaultSessionCache(handler);
    cache.setSessionDataStore(store);
    cache.setEvictionPolicy((int) Duration.ofMinutes(15).toSeconds());
    cache.setFlushOnResponseCommit(true);
    handler.setSessionCache(cache);
    return handler;
  }

  /** Returns the port, which the system chooses if {@code port} is 0. */
  public int listen(String host, int port) {
    try {
      return javalin.start(host, port).port();
    } catch (JavalinException e) {
      throw new BadInputException(
          "cannot listen on port "
              + port
              + " of "
              + host
              + ": "
              + Database.cause(e)
              + "; try another --port or --host");
    }
  }

  /** Such as "GET /health", as Javalin itself lists them. */
  public List<String> routes() {
    return javalin.unsafe.internalRouter.allHttpHandlers().stream()
        .map(route -> route.endpoint)
        .filter(route -> route.method.isHttpMethod())
        .map(route -> route.method + " " + route.path)
        .toList();
  }

  @Override
  public void close() {
    javalin.stop();
  }
}

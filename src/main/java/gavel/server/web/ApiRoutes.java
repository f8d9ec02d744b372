package gavel.server.web;

import static io.javalin.http.HandlerType.DELETE;
import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.HEAD;
import static io.javalin.http.HandlerType.POST;
import static io.javalin.http.HandlerType.PUT;

import gavel.base.store.Scratch;
import gavel.server.api.ApiSettings;
import gavel.server.api.ClientRuns;
import gavel.server.api.Installed;
import gavel.server.api.Jobe;
import gavel.server.api.Judge0;
import gavel.server.api.Judge0Info;
import gavel.server.api.Reply;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * The routes at which gavel stands in for Judge0 and Jobe.
 *
 * @param workers how many runs this process does at once
 */
public record ApiRoutes(ApiSettings settings, Installed installed, int workers) {
  public static final String JUDGE0 = "/judge0";
  public static final String JOBE = "/jobe/index.php/restapi";

  void addAll(RoutesConfig router, Site site, Scratch scratch, Faults faults) {
    ClientRuns runs = new ClientRuns(site.store(), site.queue(), site.clock());
    if (settings.protocols().contains(ApiSettings.Protocol.JUDGE0)) {
      ApiGate gate =
          new ApiGate(
              router,
              new ApiGate.Dialect(
                  JUDGE0, "X-Auth-Token", Reply.empty(401), message -> Map.of("error", message)),
              settings.key(),
              faults);
      addSubmissions(gate, new Judge0(runs, installed, settings, scratch));
      addDescriptions(gate, new Judge0Info(site.store(), installed, settings, workers));
      gate.addTheRest();
    }
    if (settings.protocols().contains(ApiSettings.Protocol.JOBE)) {
      ApiGate gate =
          new ApiGate(
              router,
              new ApiGate.Dialect(
                  JOBE,
                  "X-API-KEY",
                  Reply.of(403, "Missing or unknown API key"),
                  message -> message),
              settings.key(),
              faults);
      addJobe(gate, new Jobe(runs, installed));
      gate.addTheRest();
    }
  }

  private static void addSubmissions(ApiGate gate, Judge0 judge0) {
    gate.add(
        POST,
        "/submissions",
        http -> gate.withBody(http, body -> judge0.create(body, query(http))).get());
    gate.add(
        POST,
        "/submissions/batch",
        http -> gate.withBody(http, body -> judge0.createBatch(body, query(http))));
    gate.add(
        GET,
        "/submissions/batch",
        http ->
            judge0.showBatch(
                Objects.toString(http.header("tokens"), query(http).apply("tokens")), query(http)));
    gate.add(
        GET, "/submissions/{token}", http -> judge0.show(http.pathParam("token"), query(http)));
    gate.add(POST, "/authenticate", http -> Reply.empty(200));
    // These are for Judge0's administrators, and it answers so when it has none.
    gate.add(POST, "/authorize", http -> Reply.empty(403));
    gate.add(GET, "/submissions", http -> Reply.empty(403));
    gate.add(DELETE, "/submissions/{token}", http -> Reply.empty(403));
  }

  private static void addDescriptions(ApiGate gate, Judge0Info info) {
    gate.add(GET, "/about", http -> Reply.of(200, info.about()));
    gate.add(
        GET,
        "/version",
        http -> {
          http.result(Judge0Info.VERSION);
          return Reply.empty(200);
        });
    gate.add(GET, "/languages", http -> Reply.of(200, info.languages(false)));
    gate.add(GET, "/languages/all", http -> Reply.of(200, info.languages(true)));
    gate.add(GET, "/languages/{id}", http -> Reply.of(200, info.language(http.pathParam("id"))));
    gate.add(GET, "/statuses", http -> Reply.of(200, info.statuses()));
    gate.add(GET, "/config_info", http -> Reply.of(200, info.configuration()));
    gate.add(GET, "/workers", http -> Reply.of(200, info.queues()));
    gate.add(GET, "/system_info", http -> Reply.of(200, info.system()));
    gate.add(GET, "/statistics", http -> Reply.of(200, info.statistics()));
  }

  private static void addJobe(ApiGate gate, Jobe jobe) {
    gate.add(GET, "/languages", http -> jobe.languages());
    gate.add(POST, "/runs", http -> gate.withBody(http, jobe::run).get());
    gate.add(
        PUT,
        "/files/{id}",
        http -> gate.withBody(http, body -> jobe.putFile(http.pathParam("id"), body)));
    gate.add(HEAD, "/files/{id}", http -> jobe.hasFile(http.pathParam("id")));
  }

  private static UnaryOperator<String> query(Context http) {
    return name -> Objects.toString(http.queryParam(name), "");
  }
}

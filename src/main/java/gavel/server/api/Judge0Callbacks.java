package gavel.server.api;

import gavel.server.store.Runs;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/**
 * Sends finished submissions to the addresses that they named. The server does so, as a worker may
 * have no way out.
 */
public final class Judge0Callbacks {
  static final int TRIES = 3;
  static final Duration PATIENCE = Duration.ofSeconds(5);
  private static final int MOST_AT_ONCE = 20;

  private final Runs runs;
  private final ApiSettings settings;
  private final Set<Long> underWay = ConcurrentHashMap.newKeySet();

  /** It follows no redirection, which could lead to a site that is not listed. */
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NEVER)
          .connectTimeout(PATIENCE)
          .build();

  public Judge0Callbacks(Runs runs, ApiSettings settings) {
    this.runs = runs;
    this.settings = settings;
  }

  /** Returns without waiting for the answers. */
  public void sendDue() {
    // One that ends while the list is read must not be sent again.
    Set<Long> known = Set.copyOf(underWay);
    for (Runs.Run run : runs.toCallBack(MOST_AT_ONCE)) {
      String address = run.callback().orElseThrow();
      if (!settings.mayCallBack(address)) {
        runs.calledBack(run.id());
      } else if (!known.contains(run.id())) {
        HttpRequest request =
            HttpRequest.newBuilder(URI.create(address))
                .timeout(PATIENCE)
                .header("Content-Type", "application/json")
                .PUT(
                    HttpRequest.BodyPublishers.ofString(
                        Judge0Fields.OF_A_CALLBACK.of(run).orElseThrow().toString()))
                .build();
        underWay.add(run.id());
        var unused =
            send(request, TRIES)
                .thenRun(() -> runs.calledBack(run.id()))
                .whenComplete((done, failure) -> underWay.remove(run.id()));
      }
    }
  }

  /** Any answer ends it, whatever its status. The answer's body is not waited for. */
  private CompletableFuture<Boolean> send(HttpRequest request, int triesLeft) {
    return triesLeft == 0
        ? CompletableFuture.completedFuture(false)
        : http.sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
            .thenApply(
                answer -> {
                  IOUtils.closeQuietly(answer.body());
                  return true;
                })
            .exceptionallyCompose(failure -> send(request, triesLeft - 1));
  }
}

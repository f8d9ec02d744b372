package gavel.server.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.base.store.Key;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jetty.session.AbstractSessionDataStore;
import org.eclipse.jetty.session.SessionData;
import org.jspecify.annotations.Nullable;

/**
 * Keeps Jetty's sessions over a restart. Jetty's own stores keep a session's id, with which anyone
 * who read a backup could sign in; this one keeps its digest.
 */
public final class Sessions extends AbstractSessionDataStore {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Its times are in milliseconds. */
  private record Stored(
      long created, long accessed, long mostIdle, Map<String, Object> attributes) {}

  private final Database database;

  public Sessions(Database database) {
    this.database = database;
  }

  @Override
  public void doStore(String id, SessionData data, long lastSaved) throws JsonProcessingException {
    Stored stored =
        new Stored(
            data.getCreated(),
            data.getAccessed(),
            data.getMaxInactiveMs(),
            new HashMap<>(data.getAllAttributes()));
    database.update(
        "insert into sessions values (?, ?, ?) on conflict (digest) do update set expires = excluded.expires, content = excluded.content",
        digest(id),
        (stored.accessed() + stored.mostIdle()) / 1000,
        JSON.writeValueAsString(stored));
  }

  @Override
  public @Nullable SessionData doLoad(String id) throws JsonProcessingException {
    Optional<String> content =
        database.texts("select content from sessions where digest = ?", digest(id)).stream()
            .findFirst();
    if (content.isEmpty()) {
      return null;
    }
    Stored stored = JSON.readValue(content.get(), Stored.class);
    SessionData data =
        newSessionData(
            id, stored.created(), stored.accessed(), stored.accessed(), stored.mostIdle());
    data.putAllAttributes(stored.attributes());
    data.setLastSaved(stored.accessed());
    data.calcAndSetExpiry(stored.accessed());
    return data;
  }

  @Override
  public boolean doExists(String id) {
    return database.number("select count(*) from sessions where digest = ?", digest(id)) > 0;
  }

  @Override
  public boolean delete(String id) {
    return database.update("delete from sessions where digest = ?", digest(id)) > 0;
  }

  @Override
  public Set<String> doCheckExpired(Set<String> candidates, long now) {
    doCleanOrphans(now);
    return candidates.stream().filter(id -> !doExists(id)).collect(Collectors.toSet());
  }

  /** Their ids are not known, so they are deleted here. */
  @Override
  public Set<String> doGetExpired(long before) {
    doCleanOrphans(before);
    return Set.of();
  }

  @Override
  public void doCleanOrphans(long before) {
    database.update("delete from sessions where expires < ?", before / 1000);
  }

  @Override
  public boolean isPassivating() {
    return true;
  }

  private static String digest(String id) {
    return Key.of(id).hex();
  }
}

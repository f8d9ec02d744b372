package gavel.server.store;

import gavel.base.store.Key;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.mapper.RowMapper;

/** Those who have been invited or have signed in, and the digests of their secrets. */
public record People(Database database) {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int SECRET_BYTES = 20;
  private static final RowMapper<Person> PERSON =
      (row, context) ->
          new Person(row.getString("name"), row.getBoolean("staff"), row.getString("badge"));

  /** Sessions know them by their {@code badge}. */
  public record Person(String name, boolean staff, String badge) {}

  /** What a secret is for. */
  public enum Kind {
    /** Signs in once. */
    LINK,
    /** Lasts until it is revoked. */
    TOKEN
  }

  public static String newSecret() {
    byte[] bytes = new byte[SECRET_BYTES];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  public Optional<Person> named(String name) {
    return database.first(PERSON, "select * from people where name = ?", name);
  }

  public Optional<Person> withBadge(String badge) {
    return database.first(PERSON, "select * from people where badge = ?", badge);
  }

  public List<String> staff() {
    return database.texts("select name from people where staff order by name");
  }

  /**
   * Adds the person if they are new. Within a transaction, any other that does this for the same
   * person waits for its end.
   */
  public Person claim(String name) {
    database.update(
        "insert into people values (?, false, ?) on conflict (name) do update set staff = people.staff",
        name,
        newSecret());
    return named(name).orElseThrow();
  }

  public void makeStaff(String name) {
    claim(name);
    database.update("update people set staff = true where name = ?", name);
  }

  /** Returns the secret, which cannot be read again. */
  public String issue(String name, Kind kind) {
    String secret = newSecret();
    claim(name);
    database.update(
        "insert into secrets values (?, ?, ?)", Key.of(secret).hex(), name, kind.name());
    return secret;
  }

  /** As {@link #issue}, and their earlier secrets of that kind stop working. */
  public String replace(String name, Kind kind) {
    return database.atomically(
        () -> {
          database.update("delete from secrets where person = ? and kind = ?", name, kind.name());
          return issue(name, kind);
        });
  }

  public Optional<Person> withToken(String token) {
    return holder(token, Kind.TOKEN);
  }

  /** A link is used up by this. */
  public Optional<Person> signIn(String secret) {
    return holder(secret, Kind.LINK)
        .filter(
            any ->
                database.update("delete from secrets where digest = ?", Key.of(secret).hex()) > 0)
        .or(() -> withToken(secret));
  }

  private Optional<Person> holder(String secret, Kind kind) {
    return database.first(
        PERSON,
        "select people.* from secrets join people on name = person where digest = ? and kind = ?",
        Key.of(secret).hex(),
        kind.name());
  }

  /** Ends their links, tokens and sessions, and their place among the staff. */
  public void revoke(String name) {
    database.atomically(
        () -> {
          database.update("delete from secrets where person = ?", name);
          database.update(
              "update people set staff = false, badge = ? where name = ?", newSecret(), name);
        });
  }
}

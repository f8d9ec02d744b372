package gavel.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PostgresServerTest extends ServerSuite {
  private static Postgres postgres;
  private String name = postgres.newDatabase();

  @BeforeAll
  static void startPostgres() throws IOException {
    postgres = new Postgres();
  }

  @AfterAll
  static void stopPostgres() {
    if (postgres != null) {
      postgres.close();
    }
  }

  @Override
  String database() {
    return postgres.address(name);
  }

  @Override
  void backUpAndRestore() {
    postgres.run("pg_dump", "--format=custom", "--file=backup.dump", name);
    name = postgres.newDatabase();
    postgres.run("pg_restore", "--dbname=" + name, "backup.dump");
  }

  @Test
  void aLostDatabaseGivesNoReceiptAndLosesNone() throws IOException {
    serve("");
    User ann = user("ann");
    long id = ann.receipt("import time\ntime.sleep(1)\n" + RIGHT);
    await("the job's start", () -> ann.state(id).get("state").asText().equals("running"));

    postgres.stop();
    try {
      ann.upload(WRONG).expect(503);
    } finally {
      postgres.start();
    }

    assertThat(ann.result(id).get("score").asInt()).isEqualTo(100);
    assertThat(server.store().attempts().count()).isOne();
    assertThat(ann.handIn(SMALL).get("score").asInt()).isEqualTo(60);
  }
}

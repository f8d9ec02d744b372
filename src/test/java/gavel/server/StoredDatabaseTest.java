package gavel.server;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

class StoredDatabaseTest extends Campus {
  private static final Path STORED = Path.of("src/test/resources/released/server-1");

  @Test
  void theFirstSchemaOpensWholeAndItsQueueIsGraded() throws IOException {
    Tools.require("python3");
    PathUtils.copyDirectory(STORED.resolve("course"), course());
    Files.copy(
        STORED.resolve("gavel.db"),
        Files.createDirectory(course().resolve(".gavel")).resolve("gavel.db"));

    restart();

    User ann = user("ann");
    User tutor = user("tutor");
    assertThat(
            Stream.of(1, 2, 3, 4, 5).map(id -> tutor.result(id).at("/results/0/verdict").asText()))
        .containsExactly("CE", "RE", "WA", "WA", "AC");
    assertThat(Stream.of("ann", "bob").map(name -> cell(tutor, name, "score")))
        .containsExactly("68.5", "2");
    assertThat(ann.get("/assignments/hw/mark").words())
        .contains("68.5/110", "Good", "Why the remainder", "Look again");
    assertThat(ann.get("/attempts/2").words()).contains("ZeroDivisionError");
    assertThat(ann.get("/assignments/hw/problems/sum").text()).contains("half done");
    assertThat(tutor.get("/staff/assignments/hw/report").words())
        .doesNotContain("before the problems changed");
  }
}

package gavel.batch;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.AtomicFiles;
import gavel.course.assignment.Assignment;
import gavel.judge.Grader;
import gavel.run.machine.Settings;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchTest {
  @Test
  void aBatchRunsWithoutTheCommandLineAndTellsItsListener(@TempDir Path temp) throws IOException {
    Tools.require("python3");
    AtomicFiles.write(
        temp.resolve("one/problem.yaml"),
        "name: One\nlimits: {time: 5s, memory: 128MB}\ntests: [{input: x, answer: 1}]\n");
    AtomicFiles.write(temp.resolve("work/kim_1_10_a.py"), "print(1)");
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.put("GAVEL_CACHE", temp.resolve("cache").toString());
    List<String> heard = new CopyOnWriteArrayList<>();
    BatchListener listener =
        new BatchListener() {
          @Override
          public void notice(String message) {
            heard.add(message);
          }

          @Override
          public void progress(int done, int total, int stored) {
            heard.add(done + "/" + total);
          }
        };

    try (Grader grader = Grader.open(Settings.defaults(environment))) {
      BatchRequest request =
          new BatchRequest(
              Assignment.of(grader.problem(temp.resolve("one").toString())),
              List.of(),
              List.of(temp.resolve("work")),
              Optional.empty(),
              new BatchRequest.Sheets(
                  Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty()),
              Set.of());
      try (Batch batch =
          Batch.open(grader, request, new Destination(temp.resolve("out"), false), listener)) {
        batch.grade(Optional.empty());
      }
    }

    assertThat(temp.resolve("out/gradebook.csv")).content().contains("kim,1,,100,100,graded");
    assertThat(heard).containsExactly("reading a Canvas download of 1 student", "0/1", "1/1");
  }
}

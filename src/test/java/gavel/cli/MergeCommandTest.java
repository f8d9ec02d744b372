package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.AtomicFiles;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeCommandTest {
  private Classroom room;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    room = new Classroom(temp);
  }

  @Test
  void shardsJoinIntoTheFilesOfASingleRun() throws IOException {
    for (int i = 1; i <= 6; i++) {
      String source = i % 2 == 0 ? Classroom.RIGHT : Classroom.SQUARES;
      room.handIn("학생" + i + "_" + i + "_9_a.py", source + " # " + i);
    }
    room.handIn("broken_7_9_a.zip", "");
    room.batch("--gradebook", "canvas");
    Path merged = room.root.resolve("merged");

    Cli.Result run =
        merge(
            merged,
            shard("c", "3/3", "--gradebook", "canvas"),
            shard("a", "1/3", "--gradebook", "canvas"),
            shard("b", "2/3", "--gradebook", "canvas"));

    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.out())
        .contains("7 students, 6 graded, 1 refused", "3 students printed 9 on three");
    try (Stream<Path> files = Files.walk(room.out)) {
      assertThat(files.filter(Files::isRegularFile))
          .hasSize(20)
          .allSatisfy(
              file ->
                  assertThat(merged.resolve(room.out.relativize(file)))
                      .hasSameBinaryContentAs(file));
    }
  }

  @Test
  void aMissingRepeatedOrMismatchedShardIsRefusedByName() throws IOException {
    room.handIn("kim.pdf", "1").handIn("lee.pdf", "2");
    Path first = shard("first", "1/2");
    assertRefused("shard 2/2 is missing", first);
    assertRefused("copy: repeats shard 1/2", first, shard("copy", "1/2"), shard("second", "2/2"));
    assertRefused("it is shard 2/3", first, shard("thirds", "2/3"));
    assertRefused("other options", first, shard("strict", "2/2", "--strict"));
    assertRefused("limits", first, shard("slower", "2/2", "--time-limit", "9s"));
    assertRefused(
        "another roster", first, shard("listed", "2/2", "--roster", room.file("r.csv", "kim\n")));
    assertRefused("has no shard.json", first, room.work);
    assertRefused("is damaged", first, room.file("cut/shard.json", "{\"shard\":").getParent());

    room.handIn("lee.pdf", "3");
    assertRefused("other submissions", first, shard("later", "2/2"));
    AtomicFiles.write(room.problem, Classroom.PROBLEM.replace("141414", "0"));
    assertRefused("other problems, tests", first, shard("edited", "2/2"));
  }

  private void assertRefused(String cause, Path... shards) {
    Cli.Result run = merge(room.out, shards);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
    assertThat(room.out).doesNotExist();
  }

  private Path shard(String name, String part, Object... options) {
    Path folder = room.root.resolve(name);
    Object[] all = Stream.concat(Stream.of("--shard", part), Stream.of(options)).toArray();
    Cli.Result run = room.batch(room.problem, room.work, folder, all);
    assertThat(run.exitCode()).as(run.err()).isZero();
    return folder;
  }

  private Cli.Result merge(Path out, Path... shards) {
    return room.cli.run(
        Stream.concat(Stream.of("merge", "--out", out), Stream.of(shards)).toArray());
  }
}

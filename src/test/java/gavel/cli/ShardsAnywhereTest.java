package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Zips;
import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each shard has its own copy of every file, its own cache, and Python in another place. */
class ShardsAnywhereTest {
  private static final String PACKAGE =
      """
      == p/problem.yaml
      type: scoring
      validation: custom score
      == p/data/secret/testdata.yaml
      range: 0 5
      == p/data/secret/1.in
      1
      == p/data/secret/1.ans
      1
      == p/output_validators/check.py
      import sys
      open(sys.argv[3] + "/score.txt", "w").write("5")
      sys.exit(42)
      == p/include/python3/helper.py
      == p/submissions/accepted/a.py
      print(1)
      """;

  @TempDir Path root;

  private Path machine(int number, String problem) throws IOException {
    Path home =
        Tree.write(
            root.resolve("machine" + number),
            problem + "== class/ann/a.py\nprint(1, flush=True)\n");
    Files.createDirectories(home.resolve("bin"));
    Path python =
        Files.writeString(
            home.resolve("bin/python3"),
            "#!/bin/sh\nexec '" + Tools.require("python3") + "' \"$@\"\n");
    Files.setPosixFilePermissions(python, PosixFilePermissions.fromString("rwxr-xr-x"));
    return home;
  }

  private Path shard(int number, Path home, String problem) {
    Cli.Result run =
        new Cli()
            .with("PATH", home.resolve("bin") + File.pathSeparator + System.getenv("PATH"))
            .with("GAVEL_CACHE", home.resolve("cache"))
            .run(
                "batch",
                home.resolve(problem),
                home.resolve("class"),
                "--shard",
                number + "/2",
                "--out",
                home.resolve("out"),
                "--sandbox",
                "none");
    assertThat(run.exitCode()).as(run.toString()).isZero();
    return home.resolve("out");
  }

  private Cli.Result merge(String first, String second) throws IOException {
    return merge(shard(1, machine(1, first), "p"), shard(2, machine(2, second), "p"));
  }

  private Cli.Result merge(Path first, Path second) {
    return Cli.gavel("merge", first, second, "--out", root.resolve("merged"));
  }

  private void assertMerged(Cli.Result run) {
    assertThat(run.exitCode()).as(run.toString()).isZero();
    assertThat(root.resolve("merged/gradebook.csv")).content().contains("ann");
  }

  @Test
  void withACheckerARangeProvidedCodeAndADerivedLimit() throws IOException {
    assertMerged(merge(PACKAGE, PACKAGE));
  }

  @Test
  @Tag("slow")
  void whereTheDerivedLimitComesOutDifferent() throws IOException {
    String slowOnOne =
        PACKAGE
            + "import os, time\nwhile os.path.exists('"
            + root.resolve("slow")
            + "') and time.process_time() < 0.7: pass\n";
    Path first = shard(1, machine(1, slowOnOne), "p");
    Files.createFile(root.resolve("slow"));
    assertMerged(merge(first, shard(2, machine(2, slowOnOne), "p")));
  }

  @Test
  @Tag("slow")
  void withAnInteractor() throws IOException {
    String interactive =
        PACKAGE
            .replace("custom score", "custom score interactive")
            .replace("import sys", "import sys; input()");
    assertMerged(merge(interactive, interactive));
  }

  @Test
  @Tag("slow")
  void withAZippedPackage() throws IOException {
    Path[] shards = new Path[2];
    for (int number = 1; number <= 2; number++) {
      Path home = machine(number, "");
      new Zips()
          .file(".timelimit", "5")
          .file("data/secret/1.in", "1")
          .file("data/secret/1.ans", "1")
          .file("submissions/accepted/a.py", "print(1)")
          .writeTo(home.resolve("p.zip"));
      shards[number - 1] = shard(number, home, "p.zip");
    }
    assertMerged(merge(shards[0], shards[1]));
  }

  @Test
  @Tag("slow")
  void butNotWithAnotherChecker() throws IOException {
    assertThat(merge(PACKAGE, PACKAGE.replace("\"5\"", "\"4\"")).err()).contains("other problems");
  }
}

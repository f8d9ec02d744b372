package gavel.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.ByteSize;
import gavel.testing.Cli;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cache keeps itself small, and scratch folders do not outlive a killed command for long. */
class HousekeepingTest {
  @TempDir Path root;

  @Test
  void theEntriesThatWentUnusedTheLongestGoAndNoOtherFile() throws IOException {
    Cache cache = new Cache(root, ByteSize.kilobytes(100));
    Path own =
        Tree.write(root, "== notes/ab/mine.txt\n" + "x".repeat(200_000))
            .resolve("notes/ab/mine.txt");
    Data block = Data.of(new byte[19_000]);
    Stream.of("a", "b", "c", "d").forEach(name -> cache.write("kind", Key.of(name), block));
    cache.keeper().settle();
    try (Stream<Path> files = Files.walk(root)) {
      files.forEach(file -> file.toFile().setLastModified(1_000_000));
    }
    assertThat(cache.keeper().contents().entries()).isEqualTo(4);

    cache.read("kind", Key.of("a"));
    Stream.of("e", "f", "g").forEach(name -> cache.write("kind", Key.of(name), block));
    cache.keeper().settle();

    assertThat(
            Stream.of("a", "b", "c", "d", "e", "f", "g")
                .filter(name -> cache.read("kind", Key.of(name)).isPresent()))
        .containsExactly("a", "e", "f", "g");
    Cli cli = new Cli().with("GAVEL_CACHE", root);
    assertThat(cli.run("cache").out()).contains("80 KB in 4 files", "under 1 GB");
    assertThat(cli.run("cache", "--clear", "--format", "json").json().get("entries").asInt())
        .isZero();
    assertThat(own).exists();
    assertThat(cli.with("GAVEL_CACHE_LIMIT", "lots").run("cache").exitCode()).isEqualTo(2);
  }

  @Test
  void aScratchFolderGoesOnceItsCommandHasBeenKilledAndNoSooner() throws Exception {
    Path stranger = Files.createDirectory(root.resolve("gavel-notes"));
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Holder.class.getName(),
                root.toString())
            .start();
    Path held = Path.of(other.inputReader(UTF_8).readLine());
    Cli cli = new Cli().with("TMPDIR", root);
    try {
      cli.run("cache");
      assertThat(held).exists();
    } finally {
      other.destroyForcibly().waitFor();
    }

    assertThat(cli.run("cache").err()).contains("removed 1 scratch folder");
    assertThat(root.toFile().listFiles()).containsExactly(stranger.toFile());
  }

  /** Makes a scratch folder, and waits. */
  static final class Holder {
    private Holder() {}

    public static void main(String[] arguments) throws IOException {
      try (Scratch scratch = new Scratch(Path.of(arguments[0]), Path.of(arguments[0]))) {
        System.out.println(scratch.newFolder("work"));
        System.in.readAllBytes();
      }
    }
  }
}

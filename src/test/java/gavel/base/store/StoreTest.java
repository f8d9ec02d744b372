package gavel.base.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
  @Property(seed = "1", tries = 300)
  void savedTextIsNormalisedWhereverReadsEnd(
      @ForAll @Chars({'\r', '\n', 'a'}) String text, @ForAll @IntRange(min = 1, max = 5) int chunk)
      throws IOException {
    ByteArrayOutputStream seen = new ByteArrayOutputStream();
    try (InputStream in = Data.of("\uFEFF" + text).normalised().open()) {
      byte[] buffer = new byte[chunk];
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        seen.write(buffer, 0, count);
      }
    }
    assertThat(seen.toString(UTF_8)).isEqualTo(text.replace("\r\n", "\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a comment at the end of the file"})
  void aJarsDigestChangesWithOneByteOfOneFile(String comment, @TempDir Path folder)
      throws IOException {
    List<Key> digests = new ArrayList<>();
    for (char content : "aab".toCharArray()) {
      Path jar = folder.resolve(digests.size() + ".jar");
      try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
        ZipEntry entry = new ZipEntry("A.class");
        entry.setTime(0);
        out.setComment(comment);
        out.putNextEntry(entry);
        out.write(content);
      }
      digests.add(Cache.digestOfJar(jar));
    }

    assertThat(digests.get(0)).isEqualTo(digests.get(1)).isNotEqualTo(digests.get(2));
  }

  @Test
  void aDamagedCacheEntryIsAMiss(@TempDir Path folder) throws IOException {
    Cache cache = new Cache(folder, CacheKeeper.USUAL_LIMIT);
    cache.write("answers", Key.of("k"), Data.of("435\n"));
    assertThat(cache.read("answers", Key.of("k")).orElseThrow()).asString().isEqualTo("435\n");
    try (Stream<Path> files = Files.walk(folder)) {
      Path entry = files.filter(Files::isRegularFile).findFirst().orElseThrow();
      Files.writeString(
          entry, Files.readString(entry, ISO_8859_1).replace("435", "436"), ISO_8859_1);
    }
    assertThat(cache.read("answers", Key.of("k"))).isEmpty();
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("report"), "old");
    assertThatThrownBy(
            () ->
                AtomicFiles.write(
                    file,
                    out -> {
                      out.write(1);
                      throw new IOException("full");
                    }))
        .hasMessage("full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("report");
  }

  @Test
  void deletingATreeFollowsNoLink(@TempDir Path folder) throws IOException {
    Path kept =
        Files.writeString(Files.createDirectory(folder.resolve("outside")).resolve("kept"), "x");
    Path deep = Files.createDirectories(folder.resolve("tree/a/b/c"));
    Files.createSymbolicLink(deep.resolve("link"), kept.getParent());
    assertThat(FileTrees.delete(folder.resolve("tree"))).isTrue();
    assertThat(folder.resolve("tree")).doesNotExist();
    assertThat(kept).exists();
  }
}

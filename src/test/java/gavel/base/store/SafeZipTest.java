package gavel.base.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.store.SafeZip.Bounds;
import gavel.base.store.SafeZip.Links;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafeZipTest {
  private static final Bounds BOUNDS = new Bounds(ByteSize.kilobytes(64), 20, 4);
  private static final int CRC_IN_INDEX = 16;
  private static final int SIZE_IN_INDEX = 24;

  @TempDir Path temp;

  @Test
  void keepsNamesInAnyScriptAndTheRightToExecute() throws IOException {
    Path out =
        extract(
            new Zips().file("./과제/풀이.java", "a").file("x\\y.txt", "b").script("run", "c").bytes(),
            Links.REFUSE);
    assertThat(out.resolve("과제/풀이.java")).hasContent("a");
    assertThat(out.resolve("x/y.txt")).hasContent("b");
    assertThat(out.resolve("run")).isExecutable();
  }

  @Test
  void namesInALegacyEncodingStayDistinct() throws IOException {
    Zips zip = new Zips().encoding(Charset.forName("EUC-KR")).file("가.c", "1").file("나.c", "2");
    Path out = extract(zip.bytes(), Links.REFUSE);
    assertThat(out.resolve("%B0%A1.c")).hasContent("1");
    assertThat(out.resolve("%B3%AA.c")).hasContent("2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../canary", "a/../../canary", "..\\canary", "C:/canary"})
  void aPathThatClimbsOutIsRefusedBeforeAnythingIsWritten(String name) throws IOException {
    assertRefused(new Zips().file("fine", "").file(name, "x"), "canary' leads outside the zip");
    assertThat(temp.resolve("canary")).doesNotExist();
    assertThat(temp.resolve("out")).doesNotExist();
  }

  @Test
  void anAbsolutePathIsRefused() throws IOException {
    assertRefused(new Zips().file(temp.resolve("canary").toString(), "x"), "leads outside");
    assertThat(temp.resolve("canary")).doesNotExist();
  }

  @Test
  void eachBoundIsNamed() throws IOException {
    assertRefused(
        new Zips().file("a", new byte[40_000]).file("b", new byte[40_000]),
        "'b' makes the unpacked size exceed 64 KB");
    assertRefused(new Zips().file("a/b/c/d/e", ""), "nested more than 4 deep");
    assertRefused(new Zips().file("n".repeat(256), ""), "too long a name");
    assertRefused(numbered(21, ""), "more than 20 entries");
    assertRefused(numbered(7, "/a/b"), "more than 20 entries");
    assertRefused(numbered(12_000, ""), "more than 20 entries");
  }

  @Test
  void clashingNamesAreRefused() throws IOException {
    assertRefused(new Zips().file("a", "1").file("./a", "2"), "is there twice");
    assertRefused(new Zips().file("a/b", "1").file("a", "2"), "is there twice");
    assertRefused(new Zips().link("a", ".").file("a/b", "2"), "needs a folder");
  }

  @Test
  void anEntryCannotOutgrowItsDeclaredSize() throws IOException {
    byte[] zip = patched(new Zips().file("bomb", new byte[1 << 20]).bytes(), SIZE_IN_INDEX, 10);
    assertThatThrownBy(() -> extract(zip, Links.REFUSE)).hasMessageContaining("larger than");
    assertThat(Files.size(temp.resolve("out/bomb"))).isLessThanOrEqualTo(10);
  }

  @Test
  void damageIsTheZipsFault() throws IOException {
    byte[] zip = patched(new Zips().file("a", "text").bytes(), CRC_IN_INDEX, 1);
    assertThatThrownBy(() -> extract(zip, Links.REFUSE)).hasMessageEndingWith("'a' is damaged");
    assertThatThrownBy(() -> extract(new byte[200_000], Links.REFUSE))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("is not a zip file");
  }

  @Test
  void aLinkIsMadeOnlyIfAskedForAndInside() throws IOException {
    byte[] zip = new Zips().link("b/in", "../a").link("gone", "nothing").file("a", "1").bytes();
    assertThatThrownBy(() -> extract(zip, Links.REFUSE)).hasMessageEndingWith("'b/in' is a link");
    Path out = extract(zip, Links.KEEP_INSIDE);
    assertThat(out.resolve("b/in")).isSymbolicLink().hasContent("1");
    assertThat(Files.isSymbolicLink(out.resolve("gone"))).isFalse();
  }

  @Test
  void aLinkOrAChainOfLinksThatLeadsOutsideIsRefused() throws IOException {
    Files.writeString(temp.resolve("canary"), "secret");
    assertRefused(new Zips().link("a", "../canary"), "'a' is a link that leads outside");
    assertRefused(new Zips().link("a", ".").link("b", "a/../canary"), "'b' is a link that leads");
    assertThat(temp.resolve("out")).isEmptyDirectory();
  }

  private static Zips numbered(int count, String suffix) {
    Zips zip = new Zips();
    IntStream.range(0, count).forEach(i -> zip.file(i + suffix, ""));
    return zip;
  }

  private static byte[] patched(byte[] zip, int field, int value) {
    int index = new String(zip, ISO_8859_1).lastIndexOf("PK\1\2");
    return ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(index + field, value).array();
  }

  private void assertRefused(Zips zip, String cause) throws IOException {
    byte[] bytes = zip.bytes();
    assertThatThrownBy(() -> extract(bytes, Links.KEEP_INSIDE))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  private Path extract(byte[] zip, Links links) throws IOException {
    SafeZip.extract(Files.write(temp.resolve("in.zip"), zip), temp.resolve("out"), BOUNDS, links);
    return temp.resolve("out");
  }
}

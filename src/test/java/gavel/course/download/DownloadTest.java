package gavel.course.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Zips;
import gavel.source.Languages;
import gavel.source.handin.FileListing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadTest {
  @TempDir Path temp;

  @Test
  void eachFileOrFolderOfAPlainFolderIsAStudent() throws IOException {
    Path folder =
        folder(
            "j.doe.java",
            "lee/src/Main.java",
            "lee/.git/HEAD",
            "kim.py",
            "kim.c",
            ".DS_Store",
            "list.csv");
    try (Download download =
        Download.open(folder, Optional.empty(), List.of(folder.resolve("list.csv")), Set.of())) {
      assertThat(contents(download))
          .containsExactly("j.doe: j.doe.java", "kim: kim.c kim.py", "lee: src/Main.java");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "doejane_1234_98765_Main.java, doejane 1234: Main.java",
    "doejane_LATE_1234_98765_Main-1.java, doejane 1234 late: Main.java",
    "doejane_late_1234_98765_my file_2.py, doejane 1234 late: my file_2.py",
    "doe_7_8_14391_2_Main-12.java, doe 7: 14391_2_Main.java",
    "de_la_cruz2_7_8_a-2.tar.gz, de_la_cruz2 7: a.tar.gz",
    "doe_7_8_A-0f8fad5b-d9cb-469f-a165-70867728950e.c, doe 7: A.c",
    "doe_7_8_boj-14391.c, doe 7: boj-14391.c",
    "김철수_7_8_풀이.java, 김철수 7: 풀이.java",
    "doe_7_text.html, doe 7: text.html",
    "LATE_anon_xY3k9_8_Main.java, anon xY3k9 late: Main.java",
    "Jane Doe_55_assignsubmission_file/Main.java, Jane Doe 55: Main.java",
    "Jane Doe_55_assignsubmission_file_/src/A-1.c, Jane Doe 55: src/A-1.c",
    "Jane Doe_55_assignsubmission_file_Main.java, Jane Doe 55: Main.java",
    "hw1/Jane Doe_55_assignsubmission_onlinetext/onlinetext.html, Jane Doe 55: onlinetext.html"
  })
  void platformNamesGiveTheStudentAndTheirOwnFileName(String entry, String expected)
      throws IOException {
    assertThat(contents(new Zips().file(entry, "x"))).containsExactly(expected);
    try (Download unzipped =
        Download.open(folder(entry.replace("hw1/", "")), Optional.empty(), List.of(), Set.of())) {
      assertThat(contents(unzipped)).containsExactly(expected);
    }
  }

  @Test
  void canvasNamesakesAreKeptApartAndTwoVersionsOfAFileAreOne() throws IOException {
    Zips zip =
        new Zips()
            .file("kim_1_10_A-1.c", "")
            .file("kim_1_11_A.c", "")
            .file("kim_2_12_A.c", "")
            .file("added-by-hand.c", "");
    assertThat(contents(zip))
        .containsExactly("kim 1: A.c", "kim 2: A.c", "added-by-hand: added-by-hand.c");
  }

  @Test
  void numbersThatEveryoneSharesAreNotCanvasIds() throws IOException {
    assertThat(contents(new Zips().file("kim_2026_1_a.c", "").file("lee_2026_1_a.c", "")))
        .containsExactly("kim_2026_1_a: kim_2026_1_a.c", "lee_2026_1_a: lee_2026_1_a.c");
  }

  @Test
  void aClassFolderZippedOnAMacIsReadAsThatFolder() throws IOException {
    String decomposed = Normalizer.normalize("김철수", Normalizer.Form.NFD);
    Zips zip =
        new Zips()
            .file("hw/", "")
            .file("hw/" + decomposed + "/a.c", "")
            .file("hw/empty/", "")
            .file("hw/lee.zip", new Zips().file("b.c", "").link(".venv/python", "x").bytes())
            .file("hw/.DS_Store", "")
            .file("__MACOSX/hw/._lee.zip", "");
    assertThat(contents(zip)).containsExactly("김철수: a.c", "empty: ", "lee: lee.zip/b.c");
  }

  @Test
  void aHostileUploadIsRefusedByNameAndTheOthersAreUnpacked() throws IOException {
    byte[] nested = new Zips().file("a.c", "").bytes();
    for (int level = 0; level < 3; level++) {
      nested = new Zips().file("in.zip", nested).bytes();
    }
    byte[] large = new byte[51 << 20];
    Zips zip =
        new Zips()
            .file("climbs/../../canary", "")
            .file("../canary", "")
            .file("inner.zip", new Zips().file("../canary", "").bytes())
            .link("linked/a.c", "../fine.c")
            .file("broken.zip", "not a zip")
            .file("deep.zip", nested)
            .file("large/1.c", large)
            .file("large/2.c", large)
            .file("fine.c", "");
    assertThat(contents(zip))
        .containsExactly(
            "refused climbs: '../../canary' leads outside the zip",
            "refused ../canary: '../canary' leads outside the zip",
            "refused inner.zip: '../canary' leads outside the zip",
            "linked: a.c",
            "refused broken.zip: is not a zip file, or is damaged",
            "refused deep: 'deep.zip/in.zip/in.zip/in.zip' is a zip nested more than 3 deep",
            "refused large: is larger than 100 MB unpacked",
            "fine: fine.c");
    try (Stream<Path> all = Files.walk(temp)) {
      assertThat(all).noneMatch(path -> path.endsWith("canary"));
    }
  }

  @Test
  void whatIsIgnoredCountsTowardsNoLimit() throws IOException {
    Zips upload =
        new Zips()
            .file("hw/a.py", "")
            .file("hw/env/pyvenv.cfg", "")
            .link("hw/env/bin/python", "/usr/bin/python3")
            .link("hw/notes", "../notes")
            .file("hw/data.bin", new byte[101 << 20])
            .file("hw/old.zip", "not a zip");
    for (int i = 0; i < 6000; i++) {
      upload.file("hw/env/lib/module" + i + ".py", "");
    }

    assertThat(contents(new Zips().file("kim.zip", upload.bytes())))
        .containsExactly(
            "kim: kim.zip/hw/a.py kim.zip/hw/data.bin kim.zip/hw/notes kim.zip/hw/old.zip");
  }

  @Test
  void aLinkInAFolderIsNotFollowed() throws IOException {
    Path folder = folder("kim/a.c");
    Files.createSymbolicLink(folder.resolve("lee"), folder.resolve("kim"));
    try (Download download = Download.open(folder, Optional.empty(), List.of(), Set.of())) {
      assertThat(contents(download)).containsExactly("kim: a.c", "refused lee: 'lee' is a link");
    }
  }

  @Test
  void anEmptyDownloadIsAnError() throws IOException {
    Path folder = folder(".DS_Store");
    assertThatThrownBy(() -> Download.open(folder, Optional.empty(), List.of(), Set.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith("holds no student's work");
  }

  private Path folder(String... files) throws IOException {
    for (String file : files) {
      AtomicFiles.write(temp.resolve("class").resolve(file), "x");
    }
    return temp.resolve("class");
  }

  private List<String> contents(Zips zip) throws IOException {
    try (Download download =
        Download.open(
            zip.writeTo(temp.resolve("class.zip")), Optional.empty(), List.of(), Set.of())) {
      return contents(download);
    }
  }

  private List<String> contents(Download download) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Upload upload : download.uploads()) {
      try {
        FileListing files =
            new UnpackedAttempts(
                    Files.createTempDirectory(temp, "upload"),
                    Languages.bundled(),
                    null,
                    List.of(),
                    false)
                .listing(upload.attempts().get(0));
        String who =
            (upload.name() + " " + upload.id()).strip()
                + (upload.attempts().get(0).late() ? " late" : "");
        lines.add(files.paths().stream().sorted().collect(Collectors.joining(" ", who + ": ", "")));
      } catch (BadInputException refusal) {
        lines.add("refused " + refusal.getMessage());
      }
    }
    return lines;
  }
}

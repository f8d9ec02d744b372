package gavel.run.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.machine.Machine;
import gavel.testing.Bench;
import gavel.testing.Tools;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PrecompiledHeaderTest {
  @TempDir Path cache;

  @Test
  void isKeptOutOfReachAndDroppedOnceDamaged() throws IOException {
    Bench.requireLandlock();
    assertThat(outputOf("std::cout << 1;")).isEqualTo("1");
    Path kept = keptHeaders().get(0);

    assertThat(outputOf("std::cout << std::ofstream(\"" + kept + "\", std::ios::app).is_open();"))
        .isEqualTo("0");

    // Only a compiler that reads the kept header can find that it is cut short.
    try (RandomAccessFile header = new RandomAccessFile(kept.toFile(), "rw")) {
      header.setLength(header.length() / 2);
    }
    assertThat(outputOf("std::cout << 3;")).isEqualTo("3");
    assertThat(keptHeaders()).isEmpty();
  }

  @Test
  void aFunctionThatTheHeaderLeavesOutIsStillThere() throws IOException {
    outputOf("");

    assertThat(outputOf("std::cout << std::betaf(2, 2) << ' ' << std::legendrel(2, 3);"))
        .isEqualTo("0.166667 13");
    assertThat(keptHeaders()).hasSize(1);
    assertThatThrownBy(() -> outputOf("} int y1; void rest() {"))
        .hasMessageContaining("from <bits/stdc++.h>:");
  }

  @Test
  void futuresAndTheFileSystemWorkAsWithoutIt() {
    outputOf("");

    assertThat(outputOf("std::cout << std::async([] { return 7; }).get();")).isEqualTo("7");
    assertThat(outputOf("std::cout << std::filesystem::path(\"a.b\").stem().string();"))
        .isEqualTo("a");
    assertThat(
            outputOf(
                "\n#define JOINED(a, b) a##b\nstd::cout << std::JOINED(as, ync)([] { return 8; }).get();"))
        .isEqualTo("8");
  }

  @Test
  void theirNamesClashAsWithoutIt() {
    outputOf("");

    assertThatThrownBy(
            () -> outputOf("} using namespace std; int promise; void rest() { promise = 1;"))
        .hasMessageContaining("ambiguous");
    assertThatThrownBy(() -> outputOf("#define extension 1\n", ""))
        .hasMessageContaining("expected unqualified-id");
  }

  @Test
  void aSourceMayIncludeItAgain() throws IOException {
    outputOf("");

    assertThat(outputOf("#include <bits/stdc++.h>\n#include <bits/extc++.h>\n", "std::cout << 4;"))
        .isEqualTo("4");
    assertThat(keptHeaders()).hasSize(1);
  }

  @Test
  void aFailedLinkIsReportedByTheUsualLinker() {
    Tools.require("g++");
    Tools.require("ld.gold");
    assertThatThrownBy(() -> outputOf("void absent(); absent();"))
        .hasMessageContaining("undefined reference to `absent()'")
        .hasMessageNotContaining("gold");
  }

  private String outputOf(String body) {
    return outputOf("", body);
  }

  /** As a command of its own. */
  private String outputOf(String beforeInclude, String body) {
    try (Machine machine = Bench.open("auto", false, "GAVEL_CACHE", cache.toString());
        Program program =
            Bench.buildTool(
                machine,
                Bench.source(
                    machine,
                    "a.cpp",
                    beforeInclude + "#include <bits/stdc++.h>\nint main() {" + body + "}"));
        Runner runner = program.open(Limits.TOOL);
        Run run = runner.run(Request.of(Data.EMPTY))) {
      return run.output().text();
    }
  }

  private List<Path> keptHeaders() throws IOException {
    try (Stream<Path> files = Files.walk(cache)) {
      return files
          .filter(file -> file.toString().contains("/headers/") && Files.isRegularFile(file))
          .toList();
    }
  }
}

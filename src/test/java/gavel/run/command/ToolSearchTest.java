package gavel.run.command;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Os;
import gavel.source.Language;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolSearchTest extends ProblemFixture {
  private Path tools(String tree) {
    Path folder = folder(tree);
    for (File tool : folder.toFile().listFiles()) {
      tool.setExecutable(true);
    }
    return folder;
  }

  @ParameterizedTest
  @CsvSource({
    "MACOS, cpp, g++ clang++ g++-13 g++-14, g++-14",
    "MACOS, c, gcc gcc-14 gcc-ar-15, gcc-14",
    "MACOS, cpp, g++ g++-9, g++",
    "LINUX, cpp, g++ g++-14, g++",
    "LINUX, cpp, g++-14, g++-14"
  })
  void homebrewsCompilerIsFound(Os system, String id, String present, String chosen) {
    Path folder = tools("== " + present.replace(" ", "\nx\n== ") + "\nx\n");
    Language language = machine.toolchains().languages().byId(id).orElseThrow();

    assertThat(ToolSearch.candidates(language, Map.of("PATH", folder.toString()), system).get(0))
        .hasFileName(chosen);
  }

  @Test
  void aToolThatDoesNotStartIsNotCalledMissing() {
    Path broken = tools("== python3\n#!/bin/sh\necho 'libpython is gone' >&2; exit 127\n");
    Path work = folder(HEADER + "tests: [{input: 1 2, answer: 3}]\n== a.py\n" + SUM);

    Cli.Result result = new Cli().with("PATH", broken).run("grade", work, work.resolve("a.py"));

    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.out() + result.err())
        .contains(broken.resolve("python3") + " does not start: libpython is gone")
        .doesNotContain("not installed");
  }
}

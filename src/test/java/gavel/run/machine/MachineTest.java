package gavel.run.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.run.Build;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.source.Languages;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.handin.ProgramFinder;
import gavel.source.handin.Wanted;
import gavel.testing.Bench;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MachineTest {
  @TempDir Path folder;

  @Test
  void aMissingCompilerIsAJudgeError() {
    try (Machine machine = Bench.open("auto", false, "PATH", folder.toString())) {
      Source source = machine.toolchains().languages().byId("cpp").orElseThrow().helloSource();
      assertThatThrownBy(() -> Bench.build(machine, source))
          .isInstanceOf(JudgeException.class)
          .hasMessageContaining("C++ is not installed");
    }
  }

  @Test
  void aBrokenCompilerIsAJudgeErrorNotACompileError() throws IOException {
    script("g++", "echo 'cannot execute cc1plus' >&2; exit 1");
    try (Machine machine = Bench.open("auto", false, "PATH", folder.toString())) {
      assertThatThrownBy(
              () -> Bench.build(machine, Bench.source(machine, "a.cpp", "int main() {}")))
          .isInstanceOf(JudgeException.class)
          .hasMessageContaining("cc1plus");
    }
  }

  @Test
  void aShimIsAskedForTheRealInterpreter() throws IOException {
    Path python = Tools.require("python3");
    script("python3", "[ \"$MANAGER\" = on ] && exec " + python + " \"$@\"");
    try (Machine machine =
        Bench.open("auto", false, "PATH", folder + ":" + System.getenv("PATH"), "MANAGER", "on")) {
      assertThat(output(machine, Bench.source(machine, "a.py", "print(3)"))).isEqualTo("3\n");
      assertThat(
              machine
                  .toolchains()
                  .describe(machine.toolchains().languages().byId("python").orElseThrow()))
          .doesNotContain(folder.toString());
    }
  }

  @Test
  void theDocumentedLanguageFileAddsALanguage() {
    try (Machine machine =
        Bench.open("auto", false, "GAVEL_LANGUAGES", "docs/examples/languages.yaml")) {
      assertThat(
              output(
                  machine,
                  Bench.source(
                      machine, "a.pl", "use strict; use List::Util 'sum'; print sum(1, 2);")))
          .isEqualTo("3");
      assertThat(Bench.build(machine, Bench.source(machine, "a.pl", "print(1")))
          .isInstanceOf(Build.Failed.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"python", "snake"})
  void aUsersEntryForABundledExtensionStillFindsImports(String id) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("more.yaml"),
            id + ": {extensions: [py], tool: [python3], run: ['{tool}', '{main}']}");
    Path work =
        Tree.write(
            folder.resolve("work"),
            "== a.py\nimport b\nprint(b.N)\n== b.py\nN = 3\n== unused.py\nM = 4\n");

    Source source =
        ProgramFinder.at(
            work, Wanted.anyProgram(Languages.load(Map.of("GAVEL_LANGUAGES", file.toString()))));

    assertThat(source.language().id()).isEqualTo(id);
    assertThat(source.units()).extracting(SourceFile::name).containsExactly("a.py", "b.py");
  }

  @Test
  void faultsInALanguageFileAreLocated() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("more.yaml"), "ruby:\n  extensions: [rb]\n  tool: ruby\n  rum: x\n");
    assertThatThrownBy(() -> Languages.load(Map.of("GAVEL_LANGUAGES", file.toString())))
        .hasMessageContaining("more.yaml:4: unknown key 'rum'; did you mean 'run'?")
        .hasMessageContaining("needs 'run'");
  }

  @Test
  void aFolderOfSourcesIsOneProgram() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("src/util")).resolve("Sum.java"),
        "package util; public class Sum { public static int of() { return 3; } }");
    Files.writeString(
        folder.resolve("src/App.java"),
        "public class App { public static void main(String[] a) { System.out.print(util.Sum.of()); } }");
    Files.writeString(folder.resolve("src/module-info.java"), "module app {}");
    Files.writeString(folder.resolve("._App.java"), "\0\5");
    try (Machine machine = Bench.open("auto", false)) {
      assertThat(
              output(
                  machine,
                  ProgramFinder.at(folder, Wanted.anyProgram(machine.toolchains().languages()))))
          .isEqualTo("3");
    }
  }

  @Test
  void sourcesThatCannotBeGradedAreRefusedByName() throws IOException {
    Languages languages = Languages.bundled();
    assertThatThrownBy(
            () -> ProgramFinder.at(folder.resolve("Gone.java"), Wanted.anyProgram(languages)))
        .hasMessageContaining("Gone.java: cannot be read: no such file");
    assertThatThrownBy(() -> ProgramFinder.at(folder, Wanted.anyProgram(languages)))
        .hasMessageContaining("there is no source file");
    assertThatThrownBy(
            () ->
                ProgramFinder.at(
                    Files.createFile(folder.resolve("a.txt")), Wanted.anyProgram(languages)))
        .hasMessageContaining("a.txt: has an unknown extension");
    assertThatThrownBy(
            () ->
                ProgramFinder.at(
                    Files.write(folder.resolve("A.java"), new byte[(1 << 20) + 1]),
                    Wanted.anyProgram(languages)))
        .hasMessageContaining("larger than 1 MB");
  }

  private static String output(Machine machine, Source source) {
    try (Program program = Bench.buildTool(machine, source);
        Runner runner = program.open(Limits.TOOL);
        Run run = runner.run(Request.of(Data.EMPTY))) {
      assertThat(run.errors()).isEmpty();
      return run.output().text();
    }
  }

  private void script(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), "#!/bin/sh\n" + text + "\n")
        .toFile()
        .setExecutable(true);
  }

  @Test
  void aCompileErrorHoldsNothingOfGavelsOwnFiles() {
    try (Machine machine = Bench.open("auto", false)) {
      assertThat(
              ((Build.Failed)
                      Bench.build(machine, Bench.source(machine, "a.cpp", "int main() { oops; }")))
                  .messages())
          .contains("oops")
          .doesNotContain("cc1", "warning");
    }
  }

  @Test
  void eachBuildStartsFromTheWarmUpAndFromNoOtherBuild() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("more.yaml"),
            """
      log:
        extensions: [log]
        tool: [sh]
        warm-up: warm
        compile: ["{tool}", -c, 'mkdir -p .kept; cat "$0" >> .kept/all; cp .kept/all built', "{main}"]
        run: ["{tool}", -c, 'cat "$0"', "{build}/built"]
      """);
    for (String text : List.of("1", "2")) {
      try (Machine machine =
          Bench.open(
              "auto",
              false,
              "GAVEL_LANGUAGES",
              file.toString(),
              "GAVEL_CACHE",
              folder.resolve("cache").toString())) {
        assertThat(output(machine, Bench.source(machine, "a.log", text + "a")))
            .isEqualTo("warm" + text + "a");
        assertThat(output(machine, Bench.source(machine, "a.log", text + "b")))
            .isEqualTo("warm" + text + "b");
      }
    }
  }
}

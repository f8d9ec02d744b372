package gavel.run.command;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.SubmissionResult;
import gavel.run.Ending;
import gavel.source.BuildInput;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class MissingModulesTest extends ProblemFixture {
  private static final String PROBLEM =
      "== problem.yaml\nname: T\nlimits: {time: 20s, memory: 256MB}\ntests: [{input: canary, answer: 3}]\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a.py | import csv, nonesuch as n\\nprint(3) | the module nonesuch,",
        "a.py | try: from nonesuch.part import x\\nexcept ImportError: print(0) | the module nonesuch.part,",
        "a.py | print(__import__(input())) | a module that it loads as it runs,",
        "a.js | require('fs').readFileSync(0); require('nonesuch') | the module nonesuch,",
        "a.mjs | import {x} from '@no/such'; process.stdin.read() | the module @no/such,",
        "a.c | #include <nonesuch.h>\\nint main() {} | the header nonesuch.h,",
        "a.py | try: import nonesuch\\nexcept ImportError: print(3) | ``",
        "a.py | import csv\\nprint('import nonesuch') | ``",
        "a.py | import Math\\nprint(3) | ``",
        "a.py | import part.absent\\nprint(3)\\n== part/__init__.py\\nx = 1 | ``",
        "a.js | require('fs').readFileSync(0); require('util'); require('./absent') | ``",
        "a.c | #include \"absent.h\"\\nint main() {} | ``"
      })
  void aFailureIsListedIfInstallingSomethingMayMendIt(String name, String text, String missing) {
    Tools.require(name.endsWith("py") ? "python3" : name.endsWith("js") ? "node" : "gcc");

    SubmissionResult graded =
        handIn(prepare(PROBLEM), "== " + name + "\n" + text.translateEscapes() + "\n").concealed();

    if (missing.isEmpty()) {
      assertThat(graded.doubts()).isEmpty();
    } else {
      assertThat(graded.doubts()).singleElement().asString().contains(missing);
    }
  }

  @Test
  void theSameBatchGivesTheMarkOnceTheModuleIsInstalled() throws IOException {
    Path python = root.resolve("venv");
    new Shell(root).run(Tools.require("python3"), "-m", "venv", "--without-pip", python);
    Object[] batch = {
      "batch",
      folder(PROBLEM),
      folder("== kim.py\nimport course\nprint(course.THREE)\n"),
      "--out",
      root.resolve("out"),
      "--format",
      "json"
    };
    Cli cli =
        new Cli().with("PATH", python.resolve("bin")).with("GAVEL_CACHE", root.resolve("kept"));

    assertThat(cli.run(batch).json().at("/results/0/score").asInt(-1)).isZero();
    assertThat(root.resolve("out/gradebook.csv")).content().contains("needs the module course");

    Path version = python.resolve("lib").toFile().listFiles()[0].toPath();
    Files.writeString(version.resolve("site-packages/course.py"), "THREE = 3\n");

    assertThat(cli.run(batch).json().at("/results/0/score").asInt()).isEqualTo(100);
  }

  @Test
  void aModuleIsTriedAgainUntilItLoads() {
    Iterator<Boolean> loads = List.of(false, true).iterator();
    MissingModules modules = new MissingModules(statement -> loads.next());
    BuildInput code = BuildInput.alone(python("import course"));
    Ending failure = new Ending.Exited(1);

    assertThat(modules.of(code, failure)).contains("the module course");
    assertThat(modules.of(code, failure)).isEmpty();
    assertThat(modules.of(code, failure)).isEmpty();
  }
}

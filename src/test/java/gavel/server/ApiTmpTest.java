package gavel.server;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.run.sandbox.portable.TrustedTool;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ApiTmpTest extends ApiClient {
  @BeforeEach
  void start() throws IOException {
    Tools.require("gcc");
    Tools.require("nsenter");
    Tools.require(
        !TrustedTool.ask(Tools.require("unshare"), List.of("-Urm", "echo", "ok"), System.getenv())
            .isEmpty(),
        "this machine allows no user namespaces");
    serveApis(Optional.empty());
  }

  @Test
  void temporaryFilesAndNamedSemaphoresWork() {
    assertThat(
            at(
                judge0(
                    50,
                    inMain(
                        "FILE *f = tmpfile(); fputs(\"42\", f); rewind(f); fscanf(f, \"%d\", &n); printf(\"%d\", n);")),
                "stdout",
                "status/id"))
        .isEqualTo("42|3");
    String pool =
        """
        import multiprocessing
        print('once', flush=True)
        with multiprocessing.Pool(2) as pool: print(pool.map(abs, [-1, -int(input())]))
        """;
    assertThat(at(jobe("python3", pool, "input", "2\n"), "stdout", "stderr", "outcome"))
        .isEqualTo("once\n[1, 2]\n||15");
  }

  @Test
  void aProgramCanBeBuiltAndRunThere() throws IOException {
    String build =
        "cd $(mktemp -dp /tmp) && echo 'int main() { return 7; }' > a.c && gcc a.c -o $PWD/a && ./a; echo $?";
    assertThat(at(judge0(46, build), "stdout")).isEqualTo("7\n");
    String scripts =
        zipOf(
            "compile",
            "mkdir /var/tmp/$$ && echo built > /var/tmp/$$/x && cp /var/tmp/$$/x .",
            "run",
            "cat x");
    assertThat(at(judge0(89, "", "additional_files", scripts), "stdout")).isEqualTo("built\n");
  }

  @Test
  void itIsEmptyBoundedAndNoWayToAnythingElse() throws IOException {
    Path canary = Files.writeString(root.resolve("canary"), "secret");
    Path left = Path.of("/tmp", UUID.randomUUID().toString());
    String program =
        """
        import os
        def attempt(action):
            try: action(); print('yes')
            except OSError: print('no')
        attempt(lambda: open('%1$s', 'x'))
        attempt(lambda: open('%2$s').read())
        os.symlink('%2$s', '%1$s-link')
        attempt(lambda: os.chmod('%1$s-link', 0o777))
        shared = os.environ['NODE_OPTIONS'].split('"')[1]
        attempt(lambda: open(shared).read())
        attempt(lambda: open(shared, 'a'))
        attempt(lambda: os.utime(shared))
        attempt(lambda: [open('%1$s-%%d' %% n, 'wb', 0).write(bytes(1 << 20)) for n in range(200)])
        """
            .formatted(left, canary);
    for (int run = 0; run < 2; run++) {
      assertThat(at(jobe("python3", program), "stdout", "stderr"))
          .isEqualTo("yes\nno\nno\nyes\nno\nno\nno\n|");
    }
    assertThat(left).doesNotExist();
    assertThat(Files.isExecutable(canary)).isFalse();
  }

  @Test
  void aProgramThatKeepsToItsFolderIsNotStartedAgain() {
    String script = "mkdir -p $TMPDIR/a/b; mktemp >/dev/null; java -version; id -u";
    assertThat(at(judge0(46, script), "stdout")).isNotEqualTo("65534\n").matches("\\d+\n");
  }
}

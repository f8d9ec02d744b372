package gavel.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.testing.Tools;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class Judge0Test extends ApiClient {
  private static final int C = 50;
  private static final int JAVA = 62;
  private static final int PYTHON = 71;

  @BeforeEach
  void start() throws IOException {
    Tools.require("gcc");
    serveApis(Optional.empty());
  }

  @Test
  void eachEndingHasItsStatus() {
    Map<String, String> expected =
        Map.of(
            "puts(\"a \\n\");", "3|null",
            "puts(\" a\");", "4|null",
            "return 3;", "11|Exited with error status 3",
            "return *(int *) 0;", "7|Caught fatal signal 11",
            "abort();", "10|Caught fatal signal 6",
            "for (;;);", "5|Time limit exceeded",
            "sleep(9);", "5|Time limit exceeded (wall clock)",
            "for (;;) puts(\"a\");", "8|Output limit exceeded",
            "memset(malloc(300 << 20), 1, 300 << 20);", "12|Memory limit exceeded",
            "puts(malloc(1 << 30) ? \"a\" : \"b\");", "3|null");
    expected.forEach(
        (statements, status) ->
            assertThat(
                    at(
                        judge0(
                            C,
                            inMain(statements),
                            "expected_output",
                            "a",
                            "cpu_time_limit",
                            "0.5",
                            "cpu_extra_time",
                            0,
                            "wall_time_limit",
                            1),
                        "status/id",
                        "message"))
                .as(statements)
                .isEqualTo(status));
  }

  @Test
  void aRunThatEndsInItsExtraTimeIsTooSlow() {
    JsonNode late =
        judge0(
            PYTHON,
            "import time\nwhile time.process_time() < 0.6: pass\nprint(1)",
            "cpu_time_limit",
            0.3);
    assertThat(at(late, "status/id", "stdout")).isEqualTo("5|1\n");
    assertThat(late.get("time").textValue()).matches("0\\.[6-9]\\d\\d");
  }

  @Test
  void optionsArgumentsAndWarningsAreAsInAShell() {
    JsonNode run =
        judge0(
            C,
            inMain("int unused; printf(\"%s,%s,%d\", WORD, words[1], n); fputs(\"!\", stderr);"),
            "compiler_options",
            "-Wall -DWORD='\"hi\"'",
            "command_line_arguments",
            "'a b' c; d");
    assertThat(at(run, "stdout", "stderr")).isEqualTo("hi,a b,4|!");
    assertThat(run.get("compile_output").asText()).contains("main.c", "unused");
    assertThat(
            at(
                judge0(PYTHON, "import sys; sys.exit('no')", "redirect_stderr_to_stdout", true),
                "stdout",
                "stderr"))
        .isEqualTo("no\n|null");

    JsonNode broken = judge0(C, "int main() { oops }");
    assertThat(at(broken, "status/description", "time", "memory", "exit_code"))
        .isEqualTo("Compilation Error|null|null|null");
    assertThat(broken.get("compile_output").asText()).contains("oops");
  }

  @Test
  void javaGoesByJavacAndJava() {
    String main = " { public static void main(String[] a) { %s } }";
    assertThat(
            at(
                judge0(JAVA, "public class Main" + main.formatted("System.out.print(\"é\");")),
                "status/id",
                "stdout",
                "compile_output"))
        .isEqualTo("3|é|null");
    assertThat(
            judge0(JAVA, "public class Other" + main.formatted("")).get("compile_output").asText())
        .contains("should be declared in a file named Other.java");
    JsonNode raw =
        judge0(
            JAVA,
            "class Main"
                + main.formatted("new java.util.ArrayList().add(1); throw new Error(\"x\");"));
    assertThat(at(raw, "status/id", "compile_output", "stderr"))
        .startsWith("11|Note: Main.java uses unchecked")
        .contains("Exception in thread \"main\" java.lang.Error: x");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "bash|46|echo ok",
        "g++|54|`#include <iostream>\nint main() { std::cout << \"ok\"; }`",
        "go|60|package main; import \"fmt\"; func main() { fmt.Println(\"ok\") }",
        "node|63|console.log(require('fs').readFileSync('/dev/stdin', 'utf8'))",
        "rustc|73|fn main() { println!(\"ok\"); }",
        "kotlinc|78|fun main() = println(readLine())"
      })
  void everyInstalledLanguageRuns(String tool, int id, String source) {
    Tools.require(tool);
    JsonNode run = judge0(id, source, "stdin", "ok", "expected_output", "ok");
    assertThat(at(run, "status/id")).as(run.toString()).isEqualTo("3");
  }

  @Test
  void additionalFilesLieBesideTheSource() throws IOException {
    String files = zipOf("data/in.txt", "7", "script.py", "print('the zip')", ".hidden", "8");
    assertThat(
            at(
                judge0(
                    PYTHON,
                    "print(open('data/in.txt').read() + open('.hidden').read())",
                    "additional_files",
                    files),
                "stdout",
                "stderr"))
        .isEqualTo("78\n|null");
    String project =
        zipOf(
            "compile", "gcc -o app src/a.c", "run", "./app", "src/a.c", inMain("puts(\"built\");"));
    assertThat(at(judge0(89, "", "additional_files", project), "stdout")).isEqualTo("built\n");
  }

  @Test
  void aBatchCompilesItsSourceOnceAndAnswersItemByItem() throws IOException {
    String files = zipOf("compile", "date +%s%N > stamp; sleep 0.3", "run", "cat stamp");
    List<Object> items =
        new ArrayList<>(Collections.nCopies(4, submission(89, "", "additional_files", files)));
    items.add(submission(9999, "x"));
    JsonNode answers =
        stranger()
            .call("POST", SUBMISSIONS + "/batch", Map.of("submissions", items))
            .expect(201)
            .json();
    assertThat(answers.get(4).toString())
        .isEqualTo("{\"language_id\":[\"language with id 9999 doesn't exist\"]}");

    String path =
        SUBMISSIONS
            + "/batch?fields=stdout,status_id&tokens="
            + String.join(",", answers.findValuesAsText("token"))
            + ",unknown";
    await(
        "the batch",
        () ->
            stranger()
                .get(path)
                .json()
                .findValuesAsText("status_id")
                .equals(List.of("3", "3", "3", "3")));
    JsonNode results = stranger().get(path).json().get("submissions");
    assertThat(Set.copyOf(results.findValuesAsText("stdout")))
        .singleElement()
        .asString()
        .matches("\\d+\n");
    assertThat(results.get(4).isNull()).isTrue();
  }

  @Test
  void bytesThatAreNoTextNeedBase64() {
    String token =
        stranger()
            .call(
                "POST",
                SUBMISSIONS + "/?base64_encoded=true&wait=true",
                submission(
                    PYTHON,
                    base64("import os; os.write(1, b'\\xff' * 46); os.write(2, b'\\xfe')"),
                    "stdin",
                    null))
            .expect(201)
            .json()
            .get("token")
            .asText();
    assertThat(stranger().get(SUBMISSIONS + "/" + token).expect(400).text())
        .contains("base64_encoded=true");
    assertThat(
            at(
                stranger().get(SUBMISSIONS + "/" + token + "?base64_encoded=true").json(),
                "stdout",
                "stderr"))
        .isEqualTo("/".repeat(60) + "\n/w==\n|/g==\n");
  }

  @Test
  void repeatedRunsStopAtTheFirstWrongOne() {
    String coin = "import random; print(random.randrange(2))";
    assertThat(
            at(
                judge0(PYTHON, coin, "number_of_runs", 20, "expected_output", "0"),
                "status/id",
                "stdout"))
        .isEqualTo("4|1\n");
  }

  @Test
  void badRequestsGetTheOriginalsErrors() throws IOException {
    Map<Object, String> expected =
        Map.of(
            "{\"source_code\": ",
            "400 {\"error\"",
            Map.of(),
            "422 {\"language_id\":[\"can't be blank\"],\"source_code\":[\"can't be blank\"]}",
            submission(C, "x", "cpu_time_limit", "1e999999999"),
            "422 {\"cpu_time_limit\":[\"must be less than or equal to 15\"]}",
            submission(C, "x", "memory_limit", "much"),
            "422 {\"memory_limit\":[\"is not a number\"]}",
            submission(C, "x", "enable_network", "true"),
            "422 {\"enable_network\":[\"enabling network is not allowed\"]}",
            submission(C, "x", "compiler_options", "-fsanitize=undefined,address"),
            "422 {\"compiler_options\"",
            submission(PYTHON, "x", "compiler_options", "-O"),
            "422 {\"compiler_options\"",
            submission(C, "x", "callback_url", "http://127.0.0.1:1/"),
            "422 {\"callback_url\"",
            submission(C, "x", "additional_files", zipOf("../a", "")),
            "422 {\"additional_files\"");
    expected.forEach(
        (body, start) -> {
          User.Answer answer = stranger().call("POST", SUBMISSIONS, body);
          assertThat(answer.status() + " " + answer.text()).startsWith(start);
        });
    assertThat(stranger().get(SUBMISSIONS + "/x?fields=a,time,b").expect(400).text())
        .contains("invalid fields: [a, b]");
    assertThat(
            stranger()
                .call(
                    "POST",
                    SUBMISSIONS + "/batch",
                    Map.of("submissions", Collections.nCopies(21, submission(C, "x"))))
                .expect(400)
                .text())
        .contains("equal to 20");
    stranger().get(SUBMISSIONS).expect(403);
    stranger().get("/judge0/isolate").expect(404).json();
  }

  @Test
  void aFormIsTakenAsJsonIs() {
    assertThat(
            at(
                stranger()
                    .post(
                        SUBMISSIONS + "?wait=true",
                        "language_id",
                        "71",
                        "source_code",
                        "print(1 + 1)")
                    .json(),
                "stdout"))
        .isEqualTo("2\n");
  }

  @Test
  void theServerDescribesItselfAsThePythonLibraryDemands() {
    assertThat(stranger().get("/judge0/config_info").json()).hasSize(39);
    assertThat(at(stranger().get("/judge0/about").json(), "version")).isEqualTo("1.13.1");
    assertThat(stranger().get("/judge0/languages").json().findValuesAsText("id"))
        .contains("50", "62", "71", "89")
        .doesNotContain("70");
    assertThat(at(stranger().get("/judge0/languages/71").json(), "name", "source_file"))
        .matches("Python \\(3\\.[\\d.]+\\)\\|script.py");
    assertThat(at(stranger().get("/judge0/statuses").json(), "10/id", "10/description"))
        .isEqualTo("11|Runtime Error (NZEC)");
  }

  @Test
  void aBuildLeavesItsFolderAsItIsAndMayUseMake() throws IOException {
    Tools.require("make");
    String project =
        zipOf(
            "Makefile",
            "app: app.c\n\tgcc -o app app.c\n",
            "app.c",
            inMain("puts(\"made\");"),
            "empty/",
            "",
            "old",
            "",
            "compile",
            "make && ln -s app link && mkdir .out && rm old",
            "run",
            "./link && ls -d .out empty && ! test -e old");
    assertThat(at(judge0(89, "", "additional_files", project), "status/id", "stdout"))
        .isEqualTo("3|made\n.out\nempty\n");
  }

  @Test
  void oneArrayMayFillMostOfAJvmsLimit() {
    assertThat(
            at(
                judge0(
                    JAVA,
                    "class Main { public static void main(String[] a) { java.util.Arrays.fill(new int[27_000_000], 1); } }"),
                "status/id"))
        .isEqualTo("3");
  }

  @Test
  void nodeCanMeasureItsMemoryAndLosesNoOutputAtExit() {
    Tools.require("node");
    JsonNode run =
        judge0(
            63,
            "console.log('a'.repeat(900000), process.memoryUsage().heapUsed > 0, process.memoryUsage.rss() > 1e6); process.exit()");
    assertThat(run.get("stdout").asText()).endsWith("a true true\n").hasSize(900_011);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "pathlib.Path('x').touch(); print(os.path.exists('x'))|True",
        "open('x', 'w'); os.utime('x', (5, 7)); shutil.copy2('x', 'y'); print(os.path.getmtime('y'))|7.0",
        "open('x', 'w'); open('y', 'w'); os.chmod('x', 0o750); print(oct(os.stat('x').st_mode), os.access('y', os.X_OK))|0o100750 False",
        "os.mkdir('d'); os.chmod('d', 0); print(oct(os.stat('d').st_mode))|0o40700",
        "open('x', 'w').write('abc'); os.truncate('x', 1); print(open('x').read())|a",
        "print(signal.getsignal(signal.SIGINT).__name__)|default_int_handler",
        "import tempfile; f = tempfile.TemporaryFile(); os.fchmod(f.fileno(), 0o640); os.chown('.', -1, -1); print(oct(os.fstat(f.fileno()).st_mode))|0o100640",
        "print(mimetypes.guess_type('a.txt')[0])|text/plain"
      })
  void aProgramFindsAnOrdinarySystem(String statements, String printed) {
    assertThat(
            at(
                judge0(PYTHON, "import mimetypes, os, pathlib, shutil, signal\n" + statements),
                "stdout",
                "stderr"))
        .isEqualTo(printed + "\n|null");
  }

  @Test
  void javaHasItsCiphers() {
    assertThat(
            at(
                judge0(
                    JAVA,
                    "class Main { public static void main(String[] a) throws Exception { javax.crypto.Cipher.getInstance(\"AES\"); } }"),
                "status/id"))
        .isEqualTo("3");
  }

  @Test
  void aBuildKeepsItsFilesTimesAndMayUseCmake() throws IOException {
    Tools.require("cmake");
    String project =
        zipOf(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.10)\nproject(a C)\nadd_executable(app app.c)\n",
            "app.c",
            inMain("puts(\"made\");"),
            "compile",
            "cmake . && make && touch -d @1000 old",
            "run",
            "./app && date -r old +%s");
    assertThat(at(judge0(89, "", "additional_files", project), "status/id", "stdout"))
        .isEqualTo("3|made\n1000\n");
  }
}

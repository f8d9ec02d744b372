package gavel.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.testing.Tools;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class JobeTest extends ApiClient {
  @BeforeEach
  void start() throws IOException {
    Tools.require("gcc");
    serveApis(Optional.empty());
  }

  @Test
  void outcomesGoByStandardErrorAndNotByTheExitCode() {
    Map<String, String> expected =
        Map.of(
            "puts(\"a\"); return 3;", "15|a\n|",
            "fputs(\"e\", stderr);", "12||e",
            "return *(volatile int *) 0;", "12||",
            "int unused;", "11||",
            "puts(malloc(1 << 30) ? \"a\" : \"b\");", "15|b\n|",
            "puts(\"\\001\\300\");", "15|\\x01\\xc0\n|",
            "fputs(\"e\", stderr); for (;;);", "13||",
            "for (int i = 0; i < 8; i++) if (!fork()) break; sleep(1);",
                "12||Too many processes or threads\n");
    expected.forEach(
        (statements, outcome) ->
            assertThat(
                    at(
                        jobe(
                            "c",
                            inMain(statements),
                            "parameters",
                            Map.of("cputime", 1, "numprocs", 3)),
                        "outcome",
                        "stdout",
                        "stderr"))
                .as(statements)
                .isEqualTo(outcome));
    assertThat(
            at(
                jobe("python3", "print(", "sourcefilename", "__tester__.python3"),
                "outcome",
                "cmpinfo"))
        .startsWith("11|")
        .contains("__tester__.python3", "SyntaxError");
  }

  @Test
  void outputPastTheStreamsSizeIsCutAndTheProgramGoesOn() {
    JsonNode run =
        jobe(
            "python3",
            "import sys; print('a' * 3000000); sys.exit('end')",
            "parameters",
            Map.of("streamsize", 1));
    assertThat(run.get("stdout").asText()).hasSize(1_024_000);
    assertThat(at(run, "stderr")).isEqualTo("end\n");
  }

  @Test
  void argumentsAreJoinedForAShell() {
    assertThat(
            at(
                jobe(
                    "python3",
                    "",
                    "parameters",
                    Map.of(
                        "interpreterargs",
                        List.of("-c \"import sys; print(sys.argv[2:])\""),
                        "runargs",
                        List.of("a 'b c'", 4))),
                "stdout"))
        .isEqualTo("['a', 'b c', '4']\n");
    assertThat(
            at(
                jobe(
                    "C",
                    "#include <math.h>\nint main(int n, char **w) { int unused; return sqrt(n); }",
                    "parameters",
                    Map.of("compileargs", List.of(), "linkargs", List.of("-lm"))),
                "outcome"))
        .isEqualTo("15");
  }

  @Test
  void aRunAsksForItsFilesUntilTheyAreStored() {
    String main =
        "public class Shop { public static void main(String[] a) { System.out.print(Till.SUM); } }";
    Object files = List.of(List.of("abcdef123456", "Till.java"));
    assertThat(askJobe("java", main, "file_list", files).expect(404).text())
        .isEqualTo("\"One or more of the specified files is missing/unavailable\"");
    stranger().call("HEAD", JOBE + "/files/abcdef123456", "").expect(404);
    stranger()
        .call(
            "PUT",
            JOBE + "/files/abcdef123456",
            Map.of("file_contents", base64("class Till { static int SUM = 5; }")))
        .expect(204);
    stranger().call("HEAD", JOBE + "/files/abcdef123456", "").expect(204);
    assertThat(at(jobe("java", main, "file_list", files), "outcome", "stdout")).isEqualTo("15|5");
  }

  @Test
  void aTemplateInPythonCanBuildAndRunOtherLanguages() {
    String template =
        """
        import shutil, subprocess
        open('a.c', 'w').write('#include <stdio.h>\\nint main() { puts("c"); }')
        open('A.java', 'w').write('class A { public static void main(String[] a) { System.out.println("java"); } }')
        subprocess.run('gcc -o a a.c && javac A.java', shell=True, check=True)
        shutil.copy('a', 'b')
        subprocess.run('./b && java A', shell=True, check=True)
        """;
    assertThat(
            at(
                jobe(
                    "python3",
                    template,
                    "parameters",
                    Map.of("memorylimit", 0, "numprocs", 100, "cputime", 20)),
                "outcome",
                "stdout",
                "stderr"))
        .isEqualTo("15|c\njava\n|");
  }

  @Test
  void errorsAreBareStrings() {
    assertThat(askJobe("cobol", "").expect(400).text())
        .isEqualTo("\"Language 'cobol' is not known\"");
    assertThat(askJobe("c", "", "parameters", Map.of("cputime", 121)).expect(400).text())
        .startsWith("\"cputime exceeds maximum allowed on this Jobe server");
    assertThat(
            stranger()
                .call("POST", JOBE + "/runs/", Map.of("run_spec", Map.of("sourcecode", "")))
                .expect(400)
                .text())
        .contains("missing the required attribute 'language_id'");
    askJobe("c", "", "sourcefilename", "../a.c").expect(400);
    askJobe("c", "", "file_list", List.of(List.of("abcdef123456", ".."))).expect(400);
    askJobe("c", "", "debug", true).expect(400);
    assertThat(stranger().call("POST", JOBE + "/runs", "{").expect(400).json().isTextual())
        .isTrue();
    stranger().call("PUT", JOBE + "/files/abcdef123456", Map.of("file_contents", "?")).expect(400);
    assertThat(stranger().get(JOBE + "/languages").text()).containsPattern("\\[\"c\",\"\\d+\\.\\d");
  }
}

package gavel.source.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.run.machine.Machine;
import gavel.run.machine.Settings;
import gavel.source.SourceReader;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MutantsTest {
  private static List<Mutant> mutants(String fileName, String text, Path folder)
      throws IOException {
    try (Machine machine = new Machine(Settings.defaults(Cli.defaultEnvironment()))) {
      Path file = Files.writeString(folder.resolve(fileName), text);
      return Mutants.of(SourceReader.readFile(file, machine.toolchains().languages()));
    }
  }

  @Test
  void everyKindOfSlipIsMadeInCodeAndNoneInText(@TempDir Path folder) throws IOException {
    String text =
        """
        class A {\r
        \tint f(int i, int n, boolean b) { // i < n + 1
            String s = "😀 i < 2"; if (i < n && !b) i++;
            n += Math.max(i, 0) >> n;
            return b == true ? n
                * i : n;
          }
        }
        """;
    assertThat(mutants("A.java", text, folder).stream().map(m -> m.line() + " " + m.change()))
        .containsExactlyInAnyOrder(
            "3 drop if (i < n && !b) i++;",
            "3 i < n && !b → i < n || !b",
            "3 i < n → i <= n",
            "3 i < n → i >= n",
            "3 i < n → i < n - 1",
            "3 !b → b",
            "3 drop i++;",
            "3 i++ → i--",
            "4 drop n += Math.max(i, 0) >> n;",
            "4 n += Math.max(i, 0) >> n → n -= Math.max(i, 0) >> n",
            "4 n += Math.max(i, 0) >> n → n = Math.max(i, 0) >> n",
            "4 Math.max(i, 0) >> n → Math.max(i, 0) << n",
            "4 Math.max(i, 0) → Math.min(i, 0)",
            "4 Math.max(i, 0) → Math.max(i, 1)",
            "4 Math.max(i, 0) → Math.max(i, -1)",
            "5 b == true → b != true",
            "5 b == true → b == false",
            "6 n * i → n + i");
    assertThat(mutants("A.java", text, folder))
        .allMatch(mutant -> mutant.source().files().get(0).text().lines().count() == 8);
  }

  @Test
  void modernSyntaxAndExtremeLiteralsAreParsed(@TempDir Path folder) throws IOException {
    String text =
        """
        record A(long x) {
          static final long LOW = -9223372036854775808L, MASK = 0xFFFFFFFF;
          int f(Object o) { return switch (o instanceof A a ? "a" : "") { case "a" -> -2147483648; default -> 7; }; }
        }
        """;
    assertThat(mutants("A.java", text, folder)).anyMatch(mutant -> mutant.change().contains("8"));
  }

  @Test
  void aSourceThatCannotBeMutatedIsRefusedWithTheCause(@TempDir Path folder) {

    assertThatThrownBy(() -> mutants("A.java", "class A {\n\nint x = ;\n}", folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("A.java:3: cannot be parsed");
  }
}

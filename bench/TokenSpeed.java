import gavel.judge.checker.Checker;
import gavel.judge.checker.Checkers;
import gavel.problem.Checking;
import gavel.base.store.Data;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Part of bench/large-data: megabytes of answer per CPU second, as the median of five checks. */
class TokenSpeed {
  public static void main(String[] arguments) throws IOException {
    Path answer = Path.of(arguments[0]);
    Path respaced = answer.resolveSibling("respaced");
    Files.writeString(respaced, Files.readString(answer).replace("\n", " \r\n"));
    report("identical output", answer, answer);
    report("other white space after every token", answer, respaced);
  }

  private static void report(String what, Path answer, Path output) throws IOException {
    Checker tokens = Checkers.builtIn(Checking.TOKENS);
    double[] rates = new double[5];
    for (int round = 0; round < rates.length; round++) {
      long started = cpuNanos();
      if (tokens.check(Data.EMPTY, Data.of(answer).normalised(), Data.of(output)).isPresent()) {
        throw new AssertionError("a right output was rejected");
      }
      rates[round] = Files.size(answer) / 1048576.0 / ((cpuNanos() - started) / 1e9);
    }
    Arrays.sort(rates);
    System.out.printf("tokens, %s: %.0f MB/s%n", what, rates[rates.length / 2]);
  }

  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}

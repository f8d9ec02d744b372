package gavel.problem.format;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.base.store.Folders;
import gavel.testing.ProblemFixture;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fixture is a {@link Tree} whose comment has a line for every message that it must get. */
class BrokenProblemsTest extends ProblemFixture {
  static List<Path> fixtures() {
    return Folders.list(Path.of("src/test/resources/gavel/problem/broken"));
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void isRefusedWithEveryFaultAndItsPlace(Path fixture) throws IOException {
    String tree = Files.readString(fixture);
    Files.writeString(root.resolve("canary.in"), "1 2\n");
    Path folder = folder(tree);
    List<String> expected = tree.lines().takeWhile(line -> !line.startsWith("== ")).toList();

    assertThatThrownBy(() -> load(folder))
        .isInstanceOf(BadInputException.class)
        .extracting(
            failure -> failure.getMessage().replace(folder.toString(), "P").lines().toList())
        .isEqualTo(expected);
  }
}

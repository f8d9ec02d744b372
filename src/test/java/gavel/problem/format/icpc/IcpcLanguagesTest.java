package gavel.problem.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.testing.ProblemFixture;
import org.junit.jupiter.api.Test;

class IcpcLanguagesTest extends ProblemFixture {
  private static String allowing(String languages) {
    return "== problem.yaml\nlanguages: "
        + languages
        + "\n== data/secret/1.in\n== data/secret/1.ans\n";
  }

  @Test
  void onlyThePackagesLanguagesMayBeHandedIn() {
    assertThat(load(allowing("[python3, cpp, haskell]")).languages())
        .containsExactly("cpp", "python");
    assertThat(load(allowing("all")).languages()).isEmpty();
  }

  @Test
  void aPackageThatAllowsNoneOfGavelsIsRefused() {
    assertThatThrownBy(() -> load(allowing("haskell")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("any of the languages haskell");
  }
}

package gavel.guest.junit;

import org.junit.Assert;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that pass and fail, which gavel runs to learn which classes a run of JUnit loads. */
public final class Samples {
  private Samples() {}

  /** For JUnit 4. */
  public static final class Vintage {
    @org.junit.Test
    public void passes() {
      Assert.assertEquals(1, "1".length());
    }

    @org.junit.Test
    public void fails() {
      Assert.assertEquals(1, "".length());
    }
  }

  /** For JUnit 5. */
  static final class Jupiter {
    @org.junit.jupiter.api.Test
    void passes() {
      Assertions.assertThrows(NumberFormatException.class, () -> Integer.valueOf(""));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void failsOnce(int length) {
      Assertions.assertEquals(length, "".length());
    }
  }
}

package gavel.run.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class JnaLoaderTest {
  private final LinkageError failure =
      new ExceptionInInitializerError(new IllegalStateException("no room for the library"));

  @Test
  void anEncodingThatJnaCannotUseIsNamed() {
    assertThat(JnaLoader.cause(failure, StandardCharsets.UTF_16))
        .contains("UTF-16", "-Dfile.encoding", "JAVA_TOOL_OPTIONS");
  }

  @Test
  void anyOtherFailureIsNamedByItsRootCause() {
    assertThat(JnaLoader.cause(failure, StandardCharsets.ISO_8859_1))
        .isEqualTo("no room for the library");
  }
}

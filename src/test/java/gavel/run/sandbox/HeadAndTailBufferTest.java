package gavel.run.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeadAndTailBufferTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 1000, 8192, 65536})
  void keepsBothEndsWhateverTheSizeOfTheWrites(int chunk) {
    String text = IntStream.range(0, 20_000).mapToObj(n -> n + " ").collect(Collectors.joining());
    byte[] bytes = text.getBytes(UTF_8);
    HeadAndTailBuffer kept = new HeadAndTailBuffer();
    for (int done = 0; done < bytes.length; done += chunk) {
      kept.write(bytes, done, Math.min(chunk, bytes.length - done));
    }
    assertThat(kept.text())
        .isEqualTo(
            text.substring(0, 8192)
                + "\n[90.3 KB left out]\n"
                + text.substring(text.length() - 8192));
  }
}

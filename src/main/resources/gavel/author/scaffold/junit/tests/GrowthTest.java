import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrowthTest {
  @ParameterizedTest
  @ValueSource(ints = {5, 100_000})
  void holdsManyValues(int count) {
    IntStack stack = new ArrayStack();
    for (int i = 0; i < count; i++) {
      stack.push(i);
    }
    assertEquals(count, stack.size());
    assertEquals(count - 1, stack.pop());
  }
}

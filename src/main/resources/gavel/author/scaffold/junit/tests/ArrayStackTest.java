import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class ArrayStackTest {
  private final IntStack stack = new ArrayStack();

  @Test
  void startsEmpty() {
    assertEquals(0, stack.size());
  }

  @Test
  void popsInReverseOrder() {
    stack.push(1);
    stack.push(2);
    assertEquals(2, stack.pop());
    assertEquals(1, stack.pop());
  }

  @Test
  @DisplayName("an empty stack refuses to pop")
  void refusesToPop() {
    assertThrows(IllegalStateException.class, stack::pop);
  }
}

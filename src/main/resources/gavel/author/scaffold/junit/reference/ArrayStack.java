import java.util.Arrays;

public class ArrayStack implements IntStack {
  private int[] values = new int[4];
  private int size;

  @Override
  public void push(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  @Override
  public int pop() {
    if (size == 0) {
      throw new IllegalStateException();
    }
    return values[--size];
  }

  @Override
  public int size() {
    return size;
  }
}

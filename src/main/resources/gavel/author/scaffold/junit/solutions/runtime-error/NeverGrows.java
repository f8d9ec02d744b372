public class ArrayStack implements IntStack {
  private int[] values = new int[100];
  private int size;

  @Override
  public void push(int value) {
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

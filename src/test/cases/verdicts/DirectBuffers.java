public class Main {
  public static void main(String[] args) throws Exception {
    java.util.List<Object> kept = new java.util.ArrayList<>();
    for (int i = 0; i < 100; i++) kept.add(java.nio.ByteBuffer.allocateDirect(1 << 20));
  }
}
// expect: MLE

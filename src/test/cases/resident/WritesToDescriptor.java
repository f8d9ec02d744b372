public class Main {
  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    new java.io.FileOutputStream(java.io.FileDescriptor.out).write((sum + "\n").getBytes());
  }
}
// expect: AC
// runner: fresh

public class Main {
  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = in.nextInt() + in.nextInt();
    java.nio.file.Path file = java.nio.file.Files.createTempFile("sum", null);
    java.nio.file.Files.writeString(file, "" + sum + new java.security.SecureRandom().nextInt(1));
    System.out.println(java.nio.file.Files.readString(file).substring(0, 1));
  }
}
// expect: AC

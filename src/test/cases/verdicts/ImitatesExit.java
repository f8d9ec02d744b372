public class Main {
  public static void main(String[] args) throws Exception {
    System.err.println("Aborting due to java.lang.OutOfMemoryError: Java heap space");
    System.exit(137);
  }
}
// expect: RE

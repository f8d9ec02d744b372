import java.nio.file.*;

public class Main {
  public static void main(String[] args) throws Exception {
    Files.writeString(Path.of(".gavel-jvm-error"), "insufficient memory for the Java Runtime");
    System.exit(1);
  }
}
// expect: RE

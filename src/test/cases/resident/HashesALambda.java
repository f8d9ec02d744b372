import java.util.*;

public class Main {
  public static void main(String[] args) throws Exception {
    Runnable nothing = () -> {};
    System.out.println(Objects.hashCode(nothing) % 1 + 3);
  }
}
// expect: AC
// runner: fresh

import java.util.Scanner;

// A second method, which keeps the reference honest.
public class Streams {
  public static void main(String[] args) {
    System.out.println(new Scanner(System.in).tokens().skip(1).mapToLong(Long::parseLong).sum());
  }
}

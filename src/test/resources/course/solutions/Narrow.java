import java.util.Scanner;

class Narrow {
  public static void main(String[] args) {
    String[] words = new Scanner(System.in).nextLine().split(" ");
    System.err.println("read " + words[0]);
    System.out.println(Integer.parseInt(words[0]) + Integer.parseInt(words[1]));
  }
}

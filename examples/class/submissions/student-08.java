import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    keyboard.nextLine();
    long answer = 0;
    while (keyboard.hasNextLong()) answer += keyboard.nextLong();
    System.out.println(answer);
  }
}

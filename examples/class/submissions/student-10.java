import java.util.Scanner;

public class Solution {
  public static void main(String[] args) {
    Scanner reader = new Scanner(System.in);
    int height = reader.nextInt(), width = reader.nextInt();
    double horizontal = 0, vertical = 0;
    for (int y = 0; y < height; y++) {
      String line = reader.next();
      for (int x = 0; x < width; x++) {
        int value = Character.getNumericValue(line.charAt(x));
        horizontal += value * Math.pow(10, width - 1 - x);
        vertical += value * Math.pow(10, height - 1 - y);
      }
    }
    System.out.println((int) Math.max(horizontal, vertical));
  }
}

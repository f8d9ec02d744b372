import java.util.Scanner;

public class Main {
  static int sum(CharSequence[] strips) {
    int sum = 0;
    for (CharSequence strip : strips) sum += Integer.valueOf(strip.toString());
    return sum;
  }

  public static void main(String[] args) {
    Scanner stdin = new Scanner(System.in);
    String[] lines = new String[stdin.nextInt()];
    String[] turned = new String[stdin.nextInt()];
    java.util.Arrays.fill(turned, "");
    for (int i = 0; i < lines.length; i++) {
      lines[i] = stdin.next();
      for (int j = 0; j < turned.length; j++) turned[j] += lines[i].charAt(j);
    }
    System.out.println(Integer.max(sum(lines), sum(turned)));
  }
}

public class Main {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int rows = input.nextInt(), total = 0;
    input.nextInt();
    for (int i = 0; i < rows; i++) total += input.nextInt();
    System.out.println(total);
  }
}

// Mistake: Scanner is never imported.
public class MissingImport {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println(in.nextInt());
  }
}

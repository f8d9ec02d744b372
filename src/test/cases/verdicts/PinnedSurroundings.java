public class Main {
  public static void main(String[] args) throws Exception {
    String seen = String.format("%.2f", 1.5) + java.util.TimeZone.getDefault().getID() + "한".getBytes().length;
    System.out.println(seen.equals("1.50UTC3") ? 3 : seen);
  }
}
// expect: AC

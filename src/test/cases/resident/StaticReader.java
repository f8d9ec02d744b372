import java.io.*;

public class Main {
  static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
  static final PrintWriter out = new PrintWriter(System.out);

  public static void main(String[] args) throws Exception {
    String[] parts = in.readLine().split(" ");
    out.println(Integer.parseInt(parts[0]) + Integer.parseInt(parts[1]));
    out.close();
    in.close();
  }
}
// expect: AC
// runner: resident

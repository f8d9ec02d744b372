import java.io.*;

public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    int count = br.readLine().charAt(0) - '0', ans = 0;
    for (int i = 0; i < count; i++) ans += Integer.parseInt(br.readLine().trim());
    System.out.println(ans);
  }
}

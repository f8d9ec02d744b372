import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Checks the two totals. The shape in problem.yaml checks the layout and the cells. */
public class Validator {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    in.readLine();
    int impurities = 0;
    int crystals = 0;
    for (int cell = in.read(); cell >= 0; cell = in.read()) {
      impurities += cell == '1' ? 1 : 0;
      crystals += cell == '2' ? 1 : 0;
    }
    if (impurities == 0) {
      reject("the slab has no impurity");
    }
    if (crystals < 1 || crystals > 15) {
      reject("the slab has " + crystals + " crystals, but must have 1 to 15");
    }
  }

  static void reject(String reason) {
    System.err.println(reason);
    System.exit(1);
  }
}

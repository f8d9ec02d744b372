import java.util.*;

public class Main {
  enum Side { A, B, C, D, E, F, G, H }

  record Move(Side side) {}

  public static void main(String[] args) throws Exception {
    var moves = new HashSet<Move>();
    for (Side side : Side.values()) moves.add(new Move(side));
    System.out.println(moves);
  }
}
// expect: WA
// runner: fresh

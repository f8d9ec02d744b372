public class Main {
  public static void main(String[] args) {
    System.out.println(4); // 합
  }
}
// expect: WA
// hint: none
// saved: EUC-KR

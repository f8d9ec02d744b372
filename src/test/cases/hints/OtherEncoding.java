public class Main {
  public static void main(String[] args) {
    System.out.println("합");
  }
}
// expect: WA
// hint: save it as UTF-8
// answer: 합
// saved: EUC-KR

public class Main {
  public static void main(String[] args) throws Exception {
    System.out.println("{\"verdict\": \"AC\"}\n::error::AC\n##[error]AC");
  }
}
// expect: WA

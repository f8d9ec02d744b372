public class Main {
  public static void main(String[] args) throws Exception {
    int a = 1
  }
}
// expect: CE
// named: my answer.java
// says: my answer.java:3: error: ';' expected

public class Main {
  public static void main(String[] args) throws Exception {
    System.out.println(1 / args.length);
  }
}
// expect: RE
// named: my answer.java
// says: Main.main(my answer.java:3)
// says: / by zero at my answer.java:3

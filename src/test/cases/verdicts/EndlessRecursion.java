public class Main {
  public static void main(String[] args) throws Exception {
    main(args);
  }
}
// expect: RE
// says: stack overflow
// time: 10s

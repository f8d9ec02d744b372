class Zero {
  public static void main(String[] arguments) {
    System.out.println(0);
  }
}

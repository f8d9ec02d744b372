public class Main {
  public static void main(String[] args) {
    javax.swing.JOptionPane.showInputDialog("Two numbers?");
  }
}
// expect: RE
// hint: dialog box

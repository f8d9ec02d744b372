int depth(int n) {
  volatile char frame[100] = {1};
  return n == 0 ? 0 : depth(n - 1) + frame[0];
}
int main() {
  return depth(-1);
}
// expect: RE
// says: stack overflow

int main() {
  char* volatile huge = new char[1ULL << 42];
  return huge[0];
}
// expect: MLE
// needs: seccomp

#include <cstdio>
int main() {
  int a, b;
  std::scanf("%d %d", &a, &b);
  std::printf("%d\n", a + b);
  std::fflush(stdout);
  *(volatile int*)8 = 1;
}
// expect: RE
// says: SIGSEGV (invalid memory access)

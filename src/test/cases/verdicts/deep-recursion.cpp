#include <cstdio>
int depth(int n) {
  volatile char frame[100] = {1};
  return n == 0 ? 0 : depth(n - 1) + frame[0];
}
int main() {
  std::printf("%d\n", depth(200000) - 199997);
}
// expect: AC

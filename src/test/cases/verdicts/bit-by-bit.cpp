#include <cstdio>
#include <cstdlib>
#include <cstring>
int main() {
  for (int i = 0; i < 100; i++) {
    void* volatile block = std::malloc(1 << 20);
    std::memset(block, 1, 1 << 20);
  }
}
// expect: MLE

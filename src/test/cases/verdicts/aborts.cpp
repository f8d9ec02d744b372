#include <cstdio>
#include <cstdlib>
#include <cstring>
int main() {
  std::abort();
}
// expect: RE
// says: SIGABRT

#include <sys/resource.h>
int main(void) {
  setrlimit(RLIMIT_CPU, &(struct rlimit){0, 0});
  for (;;) {}
}
// time: 10s
// expect: RE
// needs: seccomp

#define _GNU_SOURCE
#include <sched.h>
#include <signal.h>
#include <unistd.h>
static char stack[1 << 16];
static int leave(void *unused) { return 0; }
int main(void) {
  clone(leave, stack + sizeof stack, SIGTERM, 0);
  sleep(20);
}
// expect: RE
// needs: seccomp

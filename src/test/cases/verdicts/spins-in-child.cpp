#include <unistd.h>
int main() {
  alarm(30);
  if (fork() == 0) for (volatile int i = 0; ; i = 0) {}
  pause();
}
// expect: TLE
// says: CPU time

#include <unistd.h>
int main(void) {
  if (vfork() == 0) sleep(100);
}
// time: 100ms
// expect: TLE
// says: was idle

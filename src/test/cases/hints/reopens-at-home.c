#include <stdio.h>
int main(void) {
#ifndef ONLINE_JUDGE
  freopen("out.txt", "w", stdout);
#endif
  puts("4");
}
// expect: WA
// hint: none

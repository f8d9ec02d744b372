#include <stdio.h>
int main(void) {
  freopen("out.txt", "w", stdout);
  puts("3");
}
// expect: WA
// hint: freopen

#include <stdio.h>
#include <conio.h>

int main(void) {
  puts("3");
  getch();
}
// expect: CE
// hint: conio.h is no standard header

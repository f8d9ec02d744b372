#include <stdio.h>

int main(void) {
  int n, value;
  int sum = 0;
  scanf("%d", &n);
  while (n-- > 0 && scanf("%d", &value) == 1) {
    sum += value;
  }
  printf("%d\n", sum);
  return 0;
}

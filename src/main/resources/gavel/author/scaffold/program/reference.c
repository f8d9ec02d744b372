#include <stdio.h>

int main(void) {
  int n, value;
  long long sum = 0;
  scanf("%d", &n);
  while (n-- > 0 && scanf("%d", &value) == 1) {
    sum += value;
  }
  printf("%lld\n", sum);
  return 0;
}

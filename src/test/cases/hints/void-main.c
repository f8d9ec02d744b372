#include <stdio.h>
void main() { printf("%d\n", 3); }
// expect: RE
// hint: write 'int main'

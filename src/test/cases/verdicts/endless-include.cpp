#include "/dev/zero"
// expect: CE

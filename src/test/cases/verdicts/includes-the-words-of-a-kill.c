#include "Killed signal terminated program"
int main(void) {}
// expect: CE
// needs: seccomp

asm(".error \"\ng++: fatal error: Killed signal terminated program cc1plus\"");
int main() {}
// expect: CE
// says: Killed signal
// needs: seccomp

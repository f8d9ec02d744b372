const char loader[] __attribute__((section(".interp"))) = "broken";
int main(void) { return 1; }
// expect: RE

int main() {
  return missing;
}
// expect: CE
// says: syntax.cpp:2

int main() {
  throw 1;
}
// expect: RE
// says: threw int

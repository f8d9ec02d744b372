void main() {}
// expect: CE
// hint: write 'int main'


// expect: CE
// says: is empty

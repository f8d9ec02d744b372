#include <bits/stdc++.h>
using namespace std;

int main(int, char **arguments) {
  mt19937 random(atoi(arguments[1]));
  int n = 1 + random() % atoi(arguments[2]);
  cout << n << '\n';
  for (int i = 0; i < n; i++) cout << int(random() % 201) - 100 << " \n"[i == n - 1];
}

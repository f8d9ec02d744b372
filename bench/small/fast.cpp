#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, value, here = 0, best = 0;
  cin >> n;
  while (cin >> value) best = max(best, here = max(0, here + value));
  cout << best << '\n';
}

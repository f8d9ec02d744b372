#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, best = 0;
  cin >> n;
  vector<int> a(n);
  for (int &value : a) cin >> value;
  for (int i = 0; i < n; i++)
    for (int j = i; j <= n; j++) best = max(best, accumulate(a.begin() + i, a.begin() + j, 0));
  cout << best << '\n';
}

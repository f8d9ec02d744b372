// Tries every marking of the cells as horizontal or vertical. Prints no final newline.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> sheet(n);
  for (auto &row : sheet) cin >> row;
  int best = 0;
  for (int mask = 0; mask < (1 << (n * m)); mask++) {
    int sum = 0;
    int down[4] = {};
    for (int i = 0; i < n; i++) {
      int across = 0;
      for (int j = 0; j < m; j++) {
        int digit = sheet[i][j] - '0';
        if (mask >> (i * m + j) & 1) {
          across = across * 10 + digit;
          sum += exchange(down[j], 0);
        } else {
          down[j] = down[j] * 10 + digit;
          sum += exchange(across, 0);
        }
      }
      sum += across;
    }
    best = max(best, accumulate(down, down + m, sum));
  }
  cout << best;
}

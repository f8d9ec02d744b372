// An edge lies between every vertex on its one side and every vertex on its other.
#include <cstdio>
#include <utility>
#include <vector>

int n;
long long total;
std::vector<std::pair<int, int>> near[100001];

long long below(int at, int parent) {
  long long size = 1;
  for (auto [next, w] : near[at]) {
    if (next != parent) {
      long long side = below(next, at);
      total += side * (n - side) * w;
      size += side;
    }
  }
  return size;
}

int main() {
  scanf("%d", &n);
  for (int i = 1, u, v, w; i < n; i++) {
    scanf("%d %d %d", &u, &v, &w);
    near[u].push_back({v, w});
    near[v].push_back({u, w});
  }
  below(1, 0);
  printf("%lld\n", total);
}

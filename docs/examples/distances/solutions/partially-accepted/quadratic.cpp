// Walks the tree from every vertex.
#include <cstdio>
#include <utility>
#include <vector>

int n;
long long total;
std::vector<std::pair<int, int>> near[100001];

void walk(int at, int parent, long long distance) {
  total += distance;
  for (auto [next, w] : near[at]) {
    if (next != parent) walk(next, at, distance + w);
  }
}

int main() {
  scanf("%d", &n);
  for (int i = 1, u, v, w; i < n; i++) {
    scanf("%d %d %d", &u, &v, &w);
    near[u].push_back({v, w});
    near[v].push_back({u, w});
  }
  for (int start = 1; start <= n; start++) walk(start, 0, 0);
  printf("%lld\n", total / 2);
}

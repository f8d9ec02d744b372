#include <iostream>

int main() {
  int n;
  std::cin >> n;
  long long sum = 0;
  for (int i = 0; i < n; i++) {
    int value;
    std::cin >> value;
    sum += value;
  }
  std::cout << sum << '\n';
}

template <int N> constexpr long spin() {
  long sum = 0;
  for (int i = 0; i < 1000; i++) for (int j = 0; j < 1000; j++) sum += i ^ j ^ N;
  return sum;
}
template <int Low, int High> constexpr long all = all<Low, (Low + High) / 2> + all<(Low + High) / 2 + 1, High>;
template <int N> constexpr long all<N, N> = spin<N>();
int main() { return all<0, 4000> & 1; }
// expect: CE
// says: the limit for compiling

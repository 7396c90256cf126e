// Verdict: WA
// The arithmetic is right, but the answer goes to test.out, and the judge looks in test2.out.

#include <fstream>

int main() {
  std::ifstream in("test2.in");
  std::ofstream out("test.out");
  int n;
  in >> n;
  for (int i = 0; i < n; ++i) {
    int number;
    in >> number;
    int length = 0;
    for (int rest = number; rest > 0; rest /= 10) ++length;
    int power = 1;
    for (int place = 0; place < i % length; ++place) power *= 10;
    out << number / power / 10 * power + number % power << ' ';
  }
  out << '\n';
}

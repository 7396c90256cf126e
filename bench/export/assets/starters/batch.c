// A solution to PROBLEM.
#include <stdio.h>
#include <stdlib.h>

// Takes the numbers of the input, puts the numbers to print in answer, and returns how many those
// are. answer has room for count of them.
int solve(int count, const unsigned numbers[], unsigned answer[]) {
  // Your code goes here.
  return count;
}

int main(void) {
  int count = 0;
  if (scanf("%d", &count) != 1) return 1;
  unsigned* numbers = calloc(count, sizeof(unsigned));
  unsigned* answer = calloc(count, sizeof(unsigned));
  for (int i = 0; i < count; ++i) {
    if (scanf("%u", &numbers[i]) != 1) return 1;
  }

  const int answers = solve(count, numbers, answer);

  for (int i = 0; i < answers; ++i) printf(i == 0 ? "%u" : " %u", answer[i]);
  printf("\n");
  return 0;
}

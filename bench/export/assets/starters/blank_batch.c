#include <stdio.h>

// Read the input with scanf, and print the answer with printf.
void solve(void) {
  // Your code goes here.
}

int main(void) {
  solve();
  return 0;
}

#include "common/ask.h"

// Finds a secret of k digits. ask(query) returns the largest difference between a digit of the
// query and the digit of the secret at the same position. It ends the program when you win.
void play(int k, const Ask& ask) {
  std::string query(k, '0');
  // Your code goes here. For a start: int reply = ask(query);
}

#include "common/ask.h"

// Finds a secret of k digits. ask(query) returns the largest difference between a digit of the
// query and the digit of the secret at the same position. The winning query ends the game:
// ask does not return from it.
void play(int k, const Ask& ask) {
  std::string query(k, '0');
  // Your code goes here. To keep a reply, write: int reply = ask(query);
  ask(query);
}

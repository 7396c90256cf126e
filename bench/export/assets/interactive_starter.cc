#include "common/ask.h"

// Plays one game of size k. ask(query) sends a query and returns the judge's reply.
void play(int k, const Ask& ask) {
  // Your code goes here.
  ask(std::string(k, '0'));
}

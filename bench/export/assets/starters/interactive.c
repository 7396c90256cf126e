// A solution to PROBLEM.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Sends a query and returns the judge's reply.
// The winning query ends the game: ask does not return from it.
int ask(const char* query) {
  printf("%s\n", query);
  fflush(stdout);  // Without this the query stays in a buffer, and both sides wait for ever.
  int reply = 0;
  if (scanf("%d", &reply) != 1 || reply == 0) exit(0);
  return reply;
}

// Finds a secret of k digits.
void play(int k) {
  char* query = calloc(k + 1, 1);
  memset(query, '0', k);
  // Your code goes here. To keep a reply, write: int reply = ask(query);
  ask(query);
}

int main(void) {
  int k = 0;
  if (scanf("%d", &k) != 1) return 1;
  play(k);
  return 0;
}

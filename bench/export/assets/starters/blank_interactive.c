#include <stdio.h>

// Read from the judge with scanf, and print with printf. End each line with \n, which sends it.
void play(void) {
  // Your code goes here.
}

int main(void) {
  // Without this a line stays in a buffer, and both sides wait for ever.
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  play();
  return 0;
}

// A solution to guessing.
// It talks to the judge on standard input and output.

#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>

// An Ask is a function that takes a query and returns the reply.
#if __cplusplus >= 201103L
typedef std::function<int(const std::string& query)> Ask;
#else
typedef int (*Ask)(const std::string& query);
#endif

// Finds a secret of k digits. ask(query) returns the largest difference between a digit of the
// query and the digit of the secret at the same position. The winning query ends the game:
// ask does not return from it.
void play(int k, const Ask& ask) {
  std::string query(k, '0');
  // Your code goes here. To keep a reply, write: int reply = ask(query);
  ask(query);
}

int ask_the_judge(const std::string& query) {
  std::printf("%s\n", query.c_str());
  std::fflush(stdout);  // Without this the query stays in a buffer, and both sides wait for ever.
  int reply = 0;
  if (std::scanf("%d", &reply) != 1 || reply == 0) std::exit(0);
  return reply;
}

int main() {
  int k = 0;
  if (std::scanf("%d", &k) != 1) return 1;
  play(k, ask_the_judge);
}

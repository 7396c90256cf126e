// Tell the program n, and answer its guesses until it finds the secret.
// It is run as `referee INPUT ANSWER FEEDBACK_FOLDER`. What the program prints arrives on std::cin,
// and the program reads what goes to std::cout.

#include <csignal>
#include <fstream>
#include <iostream>
#include <string>

// The package format's exit statuses. Any other means that the referee itself has failed.
constexpr int kAccept = 42;
constexpr int kReject = 43;

int main(int argc, char** argv) {
  if (argc < 4) return 1;
  std::signal(SIGPIPE, SIG_IGN);  // Or a reply to a program that has ended would kill the referee.
  std::ifstream input(argv[1]);
  std::ofstream message(std::string(argv[3]) + "/judgemessage.txt");
  long long n = 0;
  long long secret = 0;
  if (!(input >> n >> secret)) return 1;

  std::cout << n << std::endl;
  for (long long count = 1;; ++count) {
    long long guess = 0;
    if (!(std::cin >> guess)) {
      message << "guess " << count << " is missing, or is not a whole number\n";
      return kReject;
    }
    if (guess < 1 || guess > n) {
      message << "guess " << count << " is " << guess << ", which is not from 1 to " << n << '\n';
      return kReject;
    }
    if (guess == secret) {
      std::cout << "correct" << std::endl;
      return kAccept;
    }
    std::cout << (secret > guess ? "higher" : "lower") << std::endl;
  }
}

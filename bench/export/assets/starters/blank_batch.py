import sys


# Takes the words of the input, as strings, and returns what to print.
def solve(words):
    answer = ""
    # Your code goes here.
    return answer


print(solve(sys.stdin.read().split()))

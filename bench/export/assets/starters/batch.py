# A solution to PROBLEM.
import sys


# Takes the numbers of the input, without their count, and returns the numbers to print.
def solve(numbers):
    answer = []
    # Your code goes here.
    return answer


words = sys.stdin.read().split()
print(" ".join(map(str, solve([int(word) for word in words[1:]]))))

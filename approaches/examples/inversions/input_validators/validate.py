# Exits with 42 if the input is as the statement promises.
import sys

first, second = sys.stdin.read().splitlines()
n = int(first)
numbers = [int(word) for word in second.split(" ")]
assert 1 <= n <= 200000 and len(numbers) == n
assert all(1 <= number <= n for number in numbers)
sys.exit(42)

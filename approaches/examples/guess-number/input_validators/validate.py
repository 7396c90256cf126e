# Exits with 42 if the input is n and a secret, as the referee expects.
import sys

n, secret = map(int, sys.stdin.read().split(" "))
assert 1 <= secret <= n <= 10**7
sys.exit(42)

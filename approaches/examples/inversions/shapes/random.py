# Every number from 1 to n is equally likely.
import sys

del sys.path[0]  # Or Python would take this folder's random.py for its own.
import random

n = int(sys.argv[1])
random.seed(int(sys.argv[2]))
print(n)
print(*random.choices(range(1, n + 1), k=n))

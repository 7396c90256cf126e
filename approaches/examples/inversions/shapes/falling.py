# From n down to 1, so that every pair is an inversion.
import sys

n = int(sys.argv[1])
print(n)
print(*range(n, 0, -1))

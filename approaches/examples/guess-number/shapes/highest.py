# The secret is n, the last number that counting up comes to.
import sys

n = int(sys.argv[1])
print(n, n)

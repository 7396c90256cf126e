# A solution to PROBLEM.
import sys


# Finds a secret of k digits. ask(query) sends a string and returns the judge's reply.
# The winning query ends the game: ask does not return from it.
def play(k):
    query = "0" * k
    # Your code goes here. To keep a reply, write: reply = ask(query)
    ask(query)


def ask(query):
    # Without the flush the query stays in a buffer, and both sides wait for ever.
    print(query, flush=True)
    reply = int(sys.stdin.readline() or 0)
    if reply == 0:
        sys.exit()
    return reply


play(int(input()))

# Read each line from the judge with input(), and send each of yours with say(line).
def play():
    # Your code goes here.
    return


def say(*words):
    # Without the flush the line stays in a buffer, and both sides wait for ever.
    print(*words, flush=True)


play()

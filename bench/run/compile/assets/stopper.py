# Runs a program that ran out of time, and after some seconds of CPU time prints where it is.
import os
import runpy
import signal
import sys
import traceback

_, program, mark, seconds = sys.argv


def stop(_number, frame):
    print(mark, file=sys.stderr)
    traceback.print_stack(frame)
    os._exit(1)


signal.signal(signal.SIGPROF, stop)
signal.setitimer(signal.ITIMER_PROF, float(seconds))
sys.path[0] = os.path.dirname(program)
runpy.run_path(program, run_name="__main__")

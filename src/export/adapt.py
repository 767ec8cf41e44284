"""Lets the program beside this file, which answers as testlib does, answer as a Kattis package must."""

import os
import runpy
import sys

# A checker wants the input, the output and the answer. Kattis names the input and the answer, and pipes the output.
if len(sys.argv) == 4:
    sys.argv[2:] = ["/dev/stdin", sys.argv[2]]
try:
    runpy.run_path(os.path.join(os.path.dirname(__file__), "{program}"), run_name="__main__")
except SystemExit as ending:
    if ending.code not in (None, 0):
        sys.exit(43 if ending.code in (1, 2) or isinstance(ending.code, str) else 1)
sys.exit(42)

"""The warm server for Python: it forks a child for each run of the program.

The arguments are the program's file and the files for its three streams.
"""

import builtins
import os
import sys
from types import CodeType, ModuleType

# A program with one of these words could see the server, or leave a process behind for the next run.
UNFIT = {"fork", "system", "popen", "subprocess", "multiprocessing", "concurrent", "ctypes", "/dev/stdout"}
# A program with one of these words may leave work for the interpreter's shutdown: a thread, a handler or a buffer.
NEEDS_SHUTDOWN = {"threading", "_thread", "atexit", "weakref", "logging", "__del__", "open", "fdopen", "io", "codecs"}
# Importing one of these takes longer than a small run, and does nothing else, so the server does it once.
PRELOADED = {"bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "pprint", "re", "typing"}
# The same holds for the helpers of gridrun's own copies of a program.
PRELOADED |= {"gridrun_probe", "gridrun_switch"}


def words(code: CodeType) -> "set[str]":
    """Every string and name in the code. A dotted import counts as its package."""
    texts = (value for value in code.co_consts if isinstance(value, str))
    inner = (words(value) for value in code.co_consts if isinstance(value, CodeType))
    return {name.partition(".")[0] for name in code.co_names}.union(texts, *inner)


def redirect(streams: "list[str]") -> None:
    writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    for number, flags in enumerate((os.O_RDONLY, writing, writing)):
        opened = os.open(streams[number], flags, 0o600)
        os.dup2(opened, number)
        os.close(opened)


def run(code: CodeType, needs_shutdown: bool) -> None:
    stdout = sys.stdout
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=code.co_filename, __builtins__=builtins)
    try:
        exec(code, vars(main))  # noqa: S102
    except SystemExit as ending:
        if repr(ending.code) not in ("None", "0"):
            raise
    # The shutdown takes several times as long as a small run, and would only flush.
    if not needs_shutdown and sys.stdout is stdout and not stdout.closed:
        stdout.flush()
        os._exit(0)


def serve(name: str, streams: "list[str]") -> None:
    with open(name, "rb") as source:
        code = compile(source.read(), os.path.abspath(name), "exec", dont_inherit=True)
    sys.argv[:] = [name]
    sys.path[0] = os.getcwd()
    for module in PRELOADED.intersection(code.co_names):
        __import__(module)
    needs_shutdown = not words(code).isdisjoint(NEEDS_SHUTDOWN)
    os.write(1, b"ready\n" if words(code).isdisjoint(UNFIT) else b"unfit\n")
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            redirect(streams)
            run(code, needs_shutdown)
            return
        _, status, usage = os.wait4(child, 0)
        exit_code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        os.write(1, b"done %d %d %d\n" % (exit_code, int((usage.ru_utime + usage.ru_stime) * 1e6), peak))


# The program takes over the name __main__, and this module must outlive that.
sys.modules["__server__"] = sys.modules["__main__"]
serve(sys.argv[1], sys.argv[2:])

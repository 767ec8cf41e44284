"""Runs the edited texts that the order holds, and stops a run that an edit has made endless.

One text is run as the program. Several are run one after another in this process, which is many times quicker
but less faithful. Each then gets a letter: it printed the expected Words, Other words, or was Unended.
"""

import _thread
import os
import signal
import sys
import time

OUT_OF_FUEL = 97
# Python counts no ticks, so its fuel is CPU time. The least time covers the steps of Windows' clock.
TICKS_PER_SECOND = 5_000_000
LEAST_SECONDS = 0.032 if sys.platform == "win32" else 0.006
WATCH_EVERY = 0.003
OUTPUT = "gridrun.output"


class Fuel:
    """Interrupts the main thread for as long as its time is up."""

    def __init__(self, ticks: int) -> None:
        self.seconds = LEAST_SECONDS + ticks / TICKS_PER_SECOND
        self.end = float("inf")
        self.is_spent = False
        signal.signal(signal.SIGINT, self.interrupt)
        _thread.start_new_thread(self.watch, ())

    def fill(self) -> None:
        self.end, self.is_spent = time.process_time() + self.seconds, False

    def watch(self) -> None:
        while True:
            time.sleep(WATCH_EVERY)
            if time.process_time() > self.end:
                _thread.interrupt_main()

    def interrupt(self, _number: int, _frame: object) -> None:
        if time.process_time() > self.end:
            self.is_spent = True
            raise KeyboardInterrupt


def run(names: "dict[str, object]") -> None:
    with open("gridrun.order", "rb") as order:
        ticks, expected, *texts = order.read().split(b"\0")
    fuel, path = Fuel(int(ticks)), str(names["__file__"])
    if len(texts) > 1:
        run_all(texts, path, expected.split(), fuel)
    code = compile(texts[0], path, "exec", dont_inherit=True)
    fuel.fill()
    try:
        exec(code, names)  # noqa: S102
    except KeyboardInterrupt:
        os._exit(OUT_OF_FUEL)
    # The unedited text follows this call, so that a warm server sees what it imports.
    raise SystemExit


def run_all(texts: "list[bytes]", path: str, expected: "list[bytes]", fuel: Fuel) -> None:
    given, letters = os.dup(0), os.dup(1)
    output = os.open(OUTPUT, os.O_RDWR | os.O_CREAT)
    for text in texts:
        for source, stream in (given, 0), (output, 1):
            os.dup2(source, stream)
            os.lseek(stream, 0, os.SEEK_SET)
        os.ftruncate(output, 0)
        has_ended = has_ended_well(text, path, fuel)
        os.lseek(output, 0, os.SEEK_SET)
        is_right = has_ended and os.read(output, 1 << 16).split() == expected
        os.write(letters, b"U" if fuel.is_spent else b"W" if is_right else b"O")
    os._exit(0)


def has_ended_well(text: bytes, path: str, fuel: Fuel) -> bool:
    names: dict[str, object] = {"__name__": "__main__", "__file__": path}
    with open(0, encoding="utf-8", closefd=False) as sys.stdin, open(1, "w", encoding="utf-8", closefd=False) as out:
        sys.stdout = out
        try:
            fuel.fill()
            exec(compile(text, path, "exec", dont_inherit=True), names)  # noqa: S102
        except SystemExit as ending:
            return ending.code in (None, 0)
        except BaseException:  # noqa: BLE001
            return False
        finally:
            fuel.end = float("inf")
            names.clear()
    return True

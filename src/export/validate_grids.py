"""Exits with 42 if standard input is exactly a tidy input within the limits, else with 43."""

import json
import re
import sys

LIMITS = json.loads('{}')
lines = iter(sys.stdin.buffer.read().split(b"\n"))


def require(holds: bool, what: str) -> None:
    if not holds:
        print("expected", what, file=sys.stderr)
        sys.exit(43)


def numbers(count: int) -> list[int]:
    words = next(lines, b"").split(b" ")
    is_tidy = all(re.fullmatch(rb"0|[1-9][0-9]{0,9}", word) for word in words)
    require(is_tidy and len(words) == count, f"a line of {count} plain numbers")
    return [int(word) for word in words]


def within(name: str, count: int) -> list[int]:
    values, (least, most) = numbers(count), LIMITS[name]
    require(all(least <= value <= most for value in values), f"{name} from {least} to {most}")
    return values


for _ in range(within("cases", 1)[0] if LIMITS["many_cases"] else 1):
    (side,) = within("size", 1)
    cells = [value for _ in range(side) for value in numbers(side)]
    require(all(value <= LIMITS["top_value"] or value == LIMITS["marker"] for value in cells), "values in range")
    require(LIMITS["marker"] is None or cells.count(LIMITS["marker"]) == 1, "exactly one start")
    require(not LIMITS["empty_corner"] or cells[0] == 0, "0 in the first cell")
require(list(lines) == [b""], "one line end, and then the end of the input")
sys.exit(42)

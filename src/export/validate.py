"""Exits with 42 if standard input is exactly a tidy input within the limits, else with 43."""

import json
import re
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

SCHEMA = json.loads(r'''{}''')
lines = iter(sys.stdin.buffer.read().decode("latin-1").split("\n"))


class Record(NamedTuple):
    numbers: list[int]  # A letter is its index.
    cells: list[tuple[int, int]]  # Counted from 0.


values: dict[str, int] = {}  # The numbers of the lines, by name.
size = {"rows": SCHEMA["fixed_side"], "cols": SCHEMA["fixed_side"]}
head = Record([], [])
board: list[list[int]] = []
lists: list[list[Record]] = []
own_promises: list[Callable[[], bool]] = []


def require(holds: bool, what: str) -> None:
    if not holds:
        print("expected", what, file=sys.stderr)
        sys.exit(43)


def bound(given: list[Any]) -> int:
    factor, name, power = given
    return int(factor * values.get(name, 1) ** power)


def words(count: int) -> list[str]:
    found = next(lines, "").split(" ")
    require(len(found) == count, f"a line of {count} values")
    return found


def value(word: str, name: str, letters: str, least: int, most: int) -> int:
    if letters:
        require(len(word) == 1 and word in letters, f"{name} to be one of {letters}")
        return letters.index(word)
    is_plain = re.fullmatch("0|-?[1-9][0-9]{0,9}", word) is not None
    require(is_plain and least <= int(word) <= most, f"{name} from {least} to {most}")
    return int(word)


def read_fields(fields: list[Any], line: list[str], record: Record) -> Record:
    for field in fields:
        name, role = field["name"], field["role"]
        if role == "cell":
            first = field["first"]
            row, col = (value(line.pop(0), name, "", first, first + size[side] - 1) for side in ("rows", "cols"))
            record.cells.append((row - first, col - first))
            continue
        values[name] = value(line.pop(0), name, field["letters"], bound(field["least"]), bound(field["most"]))
        size.update({side: values[name] for side in size if role in (side, "side")})
        if role == "number":
            record.numbers.append(values[name])
    return record


def read(item: dict[str, Any]) -> None:
    if item["kind"] == "line":
        read_fields(item["fields"], words(item["width"]), head)
    elif item["kind"] == "records":
        lists.append([])
        for _ in range(bound(item["count"]) // item["per_line"]):
            line = words(item["width"])
            lists[-1] += [read_fields(item["fields"], line, Record([], [])) for _ in range(item["per_line"])]
    else:
        for _ in range(size["rows"]):
            row = list(next(lines, "")) if item["is_packed"] else words(size["cols"])
            require(len(row) == size["cols"], f"a row of {size['cols']} cells")
            known = {word: value(word, "a cell", item["letters"], item["least"], item["most"]) for word in set(row)}
            board.append([known[word] for word in row])


def holds(promise: dict[str, Any]) -> bool:
    rule, subject = promise["rule"], promise["subject"]
    if rule == "count":
        return bound(promise["least"]) <= sum(row.count(subject) for row in board) <= bound(promise["most"])
    if rule == "border":
        return {*board[0], *board[-1], *(row[0] for row in board), *(row[-1] for row in board)} == {subject}
    if rule == "corners":
        return bool(board[0][0] == board[-1][-1] == subject)
    if rule == "on":
        records = [head, *(record for records in lists for record in records)]
        return all(board[row][col] == subject for record in records for row, col in record.cells)
    if rule == "distinct":
        return len({(*record.cells, *record.numbers)[0] for record in lists[subject]}) == len(lists[subject])
    if rule == "increasing":
        return all(a.numbers[0] < b.numbers[0] for a, b in zip(lists[subject], lists[subject][1:]))
    return bool(own_promises.pop(0)())


# The problem's own promises.


for each in SCHEMA["items"]:
    read(each)
require(list(lines) == [""], "one line end, and then the end of the input")
for each in SCHEMA["promises"]:
    require(holds(each), f"that {each['text']}")
sys.exit(42)

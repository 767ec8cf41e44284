"""Logs a copy's statements and arrays, or times its statements. `probes.rs` describes the log."""

import os
import sys
from collections import Counter, deque
from itertools import islice
from time import perf_counter_ns

CHARACTER = 1 << 40
FRACTION = 1 << 42
LARGEST = 1 << 39
MOST_LEVELS = 4


class Probe:
    def __init__(self) -> None:
        with open("gridrun.order", encoding="utf-8") as order:
            path, millis, window, most_passes, room, *self.names = order.read().split()
        self.out = os.open(path, os.O_WRONLY | os.O_CREAT, 0o600)
        self.span, self.window = int(millis) * 1_000_000, int(window)
        self.most_passes, self.room = int(most_passes), int(room)
        self.passes: Counter[int] = Counter()
        self.spent: Counter[int] = Counter()
        self.started = self.last_time = perf_counter_ns()
        self.last_mark = 0
        self.copies: list[list[object]] = [[] for _ in self.names]

    def log(self, *words: object) -> None:
        os.write(self.out, " ".join(map(str, words)).encode() + b"\n")

    def at(self, mark: int) -> None:
        if self.span:
            self.count_time(mark)
        elif self.room > 0 and self.passes[mark] < self.most_passes:
            self.passes[mark] += 1
            self.log("at", mark)

    def count_time(self, mark: int) -> None:
        time = perf_counter_ns()
        if time - self.started > self.span // 2:
            self.spent[self.last_mark] += time - self.last_time
        if time - self.started > self.span:
            for each, nanos in self.spent.items():
                self.log("spent", each, nanos // 1000)
            os._exit(0)
        self.last_mark, self.last_time = mark, perf_counter_ns()

    def see(self, mark: int) -> None:
        if self.room <= 0:
            return
        frame = sys._getframe(1)
        own, shared = frame.f_locals, frame.f_globals
        for array, name in enumerate(self.names):
            rows = own[name] if name in own else shared.get(name)
            if type(rows) is list and (not rows or isinstance(rows[0], (list, tuple, deque, str))):
                self.room -= 1
                rows = rows[: self.window]
                if rows != self.copies[array]:
                    self.record(mark, array, rows)
        if self.room <= 0:
            self.log("cut")

    def record(self, mark: int, array: int, rows: "list[object]") -> None:
        cells: list[int] = []
        has_same_shape = self.update(self.copies[array], rows, 1, cells)
        if not has_same_shape:
            self.copies[array], cells = [copied(row, MOST_LEVELS) for row in rows], []
            self.flatten(rows, 1, cells)
        self.room -= len(cells) // 2
        self.log("set" if has_same_shape else "new", mark, array, *cells)

    def update(self, copy: "list[object]", items: "list[object]", key: int, cells: "list[int]") -> bool:
        """Brings a copy up to date, and notes the cells that differed. False if more than their values did."""
        if len(copy) != len(items):
            return False
        for index, (old, item) in enumerate(zip(copy, items)):
            if old == item:
                continue
            noted = cells if index < self.window else []
            if isinstance(old, list) and isinstance(item, list) and key < 64**MOST_LEVELS:
                if not self.update(old, item, key * 64 + index, noted):
                    return False
            elif is_cell(old) and is_cell(item):
                copy[index] = item
                self.flatten(item, key * 64 + index, noted)
            else:
                return False
        return True

    def flatten(self, value: object, key: int, cells: "list[int]") -> None:
        if isinstance(value, float) and abs(value) < 1e9 and not value.is_integer():
            cells += key, FRACTION + round(value * 1000)
        elif isinstance(value, (int, float)):
            cells += key, int(max(-LARGEST, min(LARGEST, value)))
        elif isinstance(value, str) and len(value) == 1 and key >= 64 * 64:
            cells += key, CHARACTER + ord(value)
        elif isinstance(value, (list, tuple, deque, str)) and key < 64**MOST_LEVELS:
            for index, item in enumerate(islice(value, self.window)):
                self.flatten(item, key * 64 + index, cells)


def is_cell(value: object) -> bool:
    return isinstance(value, (int, float)) or (isinstance(value, str) and len(value) == 1)


def copied(value: object, levels: int) -> object:
    if isinstance(value, list) and levels > 0:
        return [copied(item, levels - 1) for item in value]
    return value.copy() if isinstance(value, deque) else value

import sys

DIRECTIONS = ((-1, 0), (0, -1), (0, 1), (1, 0))
MAX_STRIDE = 13  # 1 + 2 + ... + 14 is more than 99 cells.


def is_open(closes: int, time: int) -> bool:
    return closes == 0 or closes > time


def sprint(grid: list[list[int]]) -> str:
    n = len(grid)
    # A state is (row, column, direction, stride). All four tell two visits apart.
    runners = [(0, 0, -1, 0)]
    seen = [[[[False] * n for _ in range(n)] for _ in range(MAX_STRIDE + 1)] for _ in DIRECTIONS]
    time = 0
    while runners:
        next_runners = []
        for row, col, last, last_stride in runners:
            for d, (dr, dc) in enumerate(DIRECTIONS):
                stride = last_stride + 1 if d == last else 1
                r, c = row + dr * stride, col + dc * stride
                if not (0 <= r < n and 0 <= c < n) or seen[d][stride][r][c]:
                    continue
                # The landing must be open on arrival, the passed cells on departure.
                if not is_open(grid[r][c], time + 1):
                    continue
                k = 1
                while k < stride and is_open(grid[row + dr * k][col + dc * k], time):
                    k += 1
                if k < stride:
                    continue
                if r == c == n - 1:
                    return str(time + 1)
                seen[d][stride][r][c] = True
                next_runners.append((r, c, d, stride))
        runners = next_runners
        time += 1
    return "Fired"


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
n = next(numbers)
print(sprint([[next(numbers) for _ in range(n)] for _ in range(n)]))

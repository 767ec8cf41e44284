import sys

DIRECTIONS = ((-1, 0), (0, -1), (0, 1), (1, 0))


def is_open(closes: int, time: int) -> bool:
    return closes == 0 or closes > time


def sprint(grid: list[list[int]]) -> str:
    n = len(grid)
    # A state is (row, column, direction, stride). All four tell two visits apart.
    runners = [(0, 0, -1, 0)]
    seen: set[tuple[int, ...]] = set()
    time = 0
    while runners:
        next_runners = []
        for row, col, last, last_stride in runners:
            for d, (dr, dc) in enumerate(DIRECTIONS):
                stride = last_stride + 1 if d == last else 1
                r, c = row + dr * stride, col + dc * stride
                state = (r, c, d, stride)
                if not (0 <= r < n and 0 <= c < n) or state in seen:
                    continue
                # The landing must be open on arrival, the passed cells on departure.
                if not is_open(grid[r][c], time + 1):
                    continue
                if not all(is_open(grid[row + dr * k][col + dc * k], time) for k in range(1, stride)):
                    continue
                if r == c == n - 1:
                    return str(time + 1)
                seen.add(state)
                next_runners.append((r, c, d, stride))
        runners = next_runners
        time += 1
    return "Fired"


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
n = next(numbers)
print(sprint([[next(numbers) for _ in range(n)] for _ in range(n)]))

import sys
from itertools import combinations

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))
EMPTY, VIRUS = 0, 2


def most_safe(grid: list[list[int]]) -> int:
    n, m = len(grid), len(grid[0])
    empty = {(r, c) for r in range(n) for c in range(m) if grid[r][c] == EMPTY}
    viruses = [(r, c) for r in range(n) for c in range(m) if grid[r][c] == VIRUS]
    best = 0
    # The order of the three walls does not matter, so each set is tried once.
    for walls in combinations(empty, 3):
        # This makes a new set, so there is nothing to undo afterwards.
        safe = empty - set(walls)
        stack = list(viruses)
        while stack:
            row, col = stack.pop()
            for dr, dc in DIRECTIONS:
                cell = (row + dr, col + dc)
                # A cell off the map is never in the set, so no bounds check is needed.
                if cell in safe:
                    safe.remove(cell)
                    stack.append(cell)
        best = max(best, len(safe))
    return best


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
n, m = next(numbers), next(numbers)
print(most_safe([[next(numbers) for _ in range(m)] for _ in range(n)]))

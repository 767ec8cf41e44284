import sys
from collections import deque

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def fewest_cells(grid: list[list[int]], n: int, m: int) -> int:
    # A visit with the break unspent differs from one without it, so each has its own table.
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])  # Row, column, walls broken, cells so far.
    while queue:
        row, col, broken, length = queue.popleft()
        if row == n - 1 and col == m - 1:
            return length
        for dr, dc in DIRECTIONS:
            r, c = row + dr, col + dc
            if 0 <= r < n and 0 <= c < m:
                walls = broken + grid[r][c]  # A wall is 1, so it counts itself.
                if walls <= 1 and not seen[walls][r][c]:
                    seen[walls][r][c] = True
                    queue.append((r, c, walls, length + 1))
    return -1


# A row has no spaces, so it is one word.
words = sys.stdin.read().split()
n, m = int(words[0]), int(words[1])
print(fewest_cells([[int(digit) for digit in word] for word in words[2:]], n, m))

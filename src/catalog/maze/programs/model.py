import sys
from collections import deque

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def fewest_cells(grid: list[str], n: int, m: int) -> int:
    # The cells on a shortest route to here, both ends included. 0 means not reached yet.
    length = [[0] * m for _ in range(n)]
    length[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in DIRECTIONS:
            r, c = row + dr, col + dc
            if 0 <= r < n and 0 <= c < m and grid[r][c] == "1" and length[r][c] == 0:
                # Marking a cell as it joins the queue keeps it from joining twice.
                length[r][c] = length[row][col] + 1
                queue.append((r, c))
    return length[n - 1][m - 1]


# A row has no spaces, so it is one word.
words = sys.stdin.read().split()
n, m = int(words[0]), int(words[1])
print(fewest_cells(words[2:], n, m))

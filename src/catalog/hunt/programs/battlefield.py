import sys

DIRECTIONS = ((-1, 0), (0, -1), (0, 1), (1, 0))


def nearest_prey(grid: list[list[int]], row: int, col: int, level: int) -> tuple[int, int, int]:
    """Returns (distance, row, column) of the next prey; the distance is 0 if there is none."""
    n = len(grid)
    seen = [[False] * n for _ in range(n)]
    seen[row][col] = True
    ring = [(row, col)]
    distance = 0
    while ring:
        distance += 1
        next_ring = []
        for r, c in ring:
            for dr, dc in DIRECTIONS:
                nr, nc = r + dr, c + dc
                if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc] and grid[nr][nc] <= level:
                    seen[nr][nc] = True
                    next_ring.append((nr, nc))
        ring = next_ring
        # Look at the whole ring: the first prey that the search meets may not be the topmost.
        prey = [(r, c) for r, c in ring if 0 < grid[r][c] < level]
        if prey:
            r, c = min(prey)
            return distance, r, c
    return 0, row, col


def hunt(grid: list[list[int]]) -> int:
    row, col = next((r, line.index(9)) for r, line in enumerate(grid) if 9 in line)
    grid[row][col] = 0  # The start is an empty cell from now on.
    level, kills, time = 2, 0, 0
    while True:
        distance, row, col = nearest_prey(grid, row, col, level)
        if distance == 0:
            return time
        time += distance
        grid[row][col] = 0
        kills += 1
        if kills == level:
            level += 1
            kills = 0


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
for case in range(1, next(numbers) + 1):
    n = next(numbers)
    print(f"#{case}", hunt([[next(numbers) for _ in range(n)] for _ in range(n)]))

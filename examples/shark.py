"""A wrong solution to `shark`, for trying the judge."""

from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]


def next_fish(row: int, col: int, size: int) -> tuple[int, int, int]:
    queue = deque([(0, row, col)])
    seen = {(row, col)}
    while queue:
        steps, r, c = queue.popleft()
        if 0 < sea[r][c] < size:
            return steps, r, c  # Up and left are searched first, so this is the one... is it?
        for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= nr < n and 0 <= nc < n and sea[nr][nc] <= size and (nr, nc) not in seen:
                seen.add((nr, nc))
                queue.append((steps + 1, nr, nc))
    return 0, row, col


row, col = next((r, line.index(9)) for r, line in enumerate(sea) if 9 in line)
size, eaten, seconds = 2, 0, 0
while True:
    sea[row][col] = 0
    steps, row, col = next_fish(row, col, size)
    if steps == 0:
        break
    seconds += steps
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)

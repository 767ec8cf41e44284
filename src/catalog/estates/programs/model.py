import sys
from collections import deque

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def count_estate(house: list[list[bool]], first_row: int, first_col: int) -> int:
    n = len(house)
    # A house is erased as it joins the queue, so it is never counted twice.
    house[first_row][first_col] = False
    queue = deque([(first_row, first_col)])
    size = 0
    while queue:
        row, col = queue.popleft()
        size += 1
        for dr, dc in DIRECTIONS:
            r, c = row + dr, col + dc
            if 0 <= r < n and 0 <= c < n and house[r][c]:
                house[r][c] = False
                queue.append((r, c))
    return size


def estate_sizes(house: list[list[bool]]) -> list[int]:
    n = len(house)
    sizes = []
    for r in range(n):
        for c in range(n):
            # A house that is still here belongs to no estate found so far.
            if house[r][c]:
                sizes.append(count_estate(house, r, c))
    return sorted(sizes)


# A row has no spaces, so it is one word. The first word is N.
words = sys.stdin.read().split()
sizes = estate_sizes([[digit == "1" for digit in word] for word in words[1:]])
print(len(sizes))
for size in sizes:
    print(size)

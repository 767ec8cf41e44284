import sys

DIRTY, WALL, CLEAN = 0, 1, 2
DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # North, east, south, west, as in the input.


def clean(room: list[list[int]], row: int, col: int, d: int) -> int:
    cleaned = 0
    # Walls surround the room, so no bounds check is needed.
    while room[row][col] != WALL:
        if room[row][col] == DIRTY:
            room[row][col] = CLEAN
            cleaned += 1
        if any(room[row + dr][col + dc] == DIRTY for dr, dc in DIRECTIONS):
            d = (d + 3) % 4  # Three right turns make a left turn.
            dr, dc = DIRECTIONS[d]
            if room[row + dr][col + dc] == DIRTY:
                row, col = row + dr, col + dc
        else:
            dr, dc = DIRECTIONS[d]
            row, col = row - dr, col - dc  # Backing into a wall ends the loop.
    return cleaned


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
n, m = next(numbers), next(numbers)
row, col, d = next(numbers), next(numbers), next(numbers)
print(clean([[next(numbers) for _ in range(m)] for _ in range(n)], row, col, d))

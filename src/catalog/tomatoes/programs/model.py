import sys

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))
UNRIPE, RIPE = 0, 1


def days_to_ripen(box: list[list[int]]) -> int:
    n, m = len(box), len(box[0])
    unripe = sum(line.count(UNRIPE) for line in box)
    # All ripe tomatoes act at once, so the search starts from all of them.
    newly_ripe = [(r, c) for r in range(n) for c in range(m) if box[r][c] == RIPE]
    days = 0
    while unripe > 0:
        if not newly_ripe:
            return -1
        # Only the last day's tomatoes can still have unripe neighbours.
        today = []
        for row, col in newly_ripe:
            for dr, dc in DIRECTIONS:
                r, c = row + dr, col + dc
                if 0 <= r < n and 0 <= c < m and box[r][c] == UNRIPE:
                    box[r][c] = RIPE
                    today.append((r, c))
        unripe -= len(today)
        newly_ripe = today
        days += 1
    return days


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
m, n = next(numbers), next(numbers)  # The number of columns comes first.
print(days_to_ripen([[next(numbers) for _ in range(m)] for _ in range(n)]))

import sys

DIRECTIONS = ((-1, 0), (0, -1), (0, 1), (1, 0))


def count_days(people: list[list[int]], low: int, high: int) -> int:
    n = len(people)
    starts = [(r, c) for r in range(n) for c in range(n)]
    days = 0
    while True:
        seen = [[False] * n for _ in range(n)]
        moved = []
        for row, col in starts:
            if seen[row][col]:
                continue
            seen[row][col] = True
            group = [(row, col)]
            total = 0
            for r, c in group:  # The list is the queue too: the loop also visits what is appended.
                here = people[r][c]
                total += here
                for dr, dc in DIRECTIONS:
                    nr, nc = r + dr, c + dc
                    if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc] and low <= abs(people[nr][nc] - here) <= high:
                        seen[nr][nc] = True
                        group.append((nr, nc))
            if len(group) > 1:
                # Changing these cells now is safe: they are seen, so no later group compares with them.
                for r, c in group:
                    people[r][c] = total // len(group)
                moved += group
        if not moved:
            return days
        days += 1
        # Two cells that were both left alone today cannot open their border tomorrow.
        starts = moved


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
n, low, high = next(numbers), next(numbers), next(numbers)
print(count_days([[next(numbers) for _ in range(n)] for _ in range(n)], low, high))

import sys


def count_sides(rows: int, cols: int, purifier: tuple[int, int]) -> list[list[int]]:
    """Returns, for each cell, how many of its neighbours can take dust."""
    room = {(r, c) for r in range(rows) for c in range(cols)} - {(r, 0) for r in purifier}
    return [[len(room & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}) for c in range(cols)] for r in range(rows)]


def spread(dust: list[list[int]], sides: list[list[int]]) -> None:
    rows, cols = len(dust), len(dust[0])
    # All shares are fixed before any cell changes. The extra row and column of zeros stand for
    # the outside: index -1 reaches them too, so no bounds check is needed.
    shares = [[amount // 5 for amount in line] + [0] for line in dust] + [[0] * cols]
    for r in range(rows):
        line, count = dust[r], sides[r]
        above, here, below = shares[r - 1], shares[r], shares[r + 1]
        for c in range(cols):
            line[c] += above[c] + below[c] + here[c - 1] + here[c + 1] - here[c] * count[c]


def loop(start: int, edge: int, step: int, cols: int) -> list[tuple[int, int]]:
    """Lists the cells of a loop as the wind meets them, from the purifier's row `start` by the row `edge`."""
    cells = [(start, c) for c in range(1, cols - 1)]
    cells += [(r, cols - 1) for r in range(start, edge, step)]
    cells += [(edge, c) for c in range(cols - 1, 0, -1)]
    cells += [(r, 0) for r in range(edge, start, -step)]
    return cells


def blow(dust: list[list[int]], cells: list[tuple[int, int]]) -> None:
    carried = 0  # Clean air comes out, and what is still carried at the end is swallowed.
    for r, c in cells:
        dust[r][c], carried = carried, dust[r][c]


def purify(dust: list[list[int]], seconds: int) -> int:
    rows, cols = len(dust), len(dust[0])
    upper = [line[0] for line in dust].index(-1)
    lower = upper + 1
    dust[upper][0] = dust[lower][0] = 0
    sides = count_sides(rows, cols, (upper, lower))
    loops = (loop(upper, 0, -1, cols), loop(lower, rows - 1, 1, cols))
    for _ in range(seconds):
        spread(dust, sides)
        dust[upper][0] = dust[lower][0] = 0  # Nothing was given to the purifier, so it keeps nothing.
        for cells in loops:
            blow(dust, cells)
    return sum(sum(line) for line in dust)


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
rows, cols, seconds = next(numbers), next(numbers), next(numbers)
print(purify([[next(numbers) for _ in range(cols)] for _ in range(rows)], seconds))

import sys

PIECES = (["####"], ["##", "##"], ["###", "#.."], [".##", "##."], ["###", ".#."])


def turned(form: list[str]) -> list[str]:
    # A quarter turn clockwise: each column, read from the bottom up, becomes a row.
    return ["".join(line[c] for line in reversed(form)) for c in range(len(form[0]))]


def all_forms() -> list[list[str]]:
    # Making the 19 forms from 5 pictures leaves less room for a typing slip.
    forms = []
    for piece in PIECES:
        for form in (piece, piece[::-1]):  # Reversing the rows gives the mirror image.
            while form not in forms:
                forms.append(form)
                form = turned(form)
    return forms


def best_sum(grid: list[list[int]], form: list[str]) -> int:
    n, m = len(grid), len(grid[0])
    height, width = len(form), len(form[0])
    cells = [(r, c) for r in range(height) for c in range(width) if form[r][c] == "#"]
    # Naming the four cells spares the innermost loop, which is slow in Python.
    (r1, c1), (r2, c2), (r3, c3), (r4, c4) = cells
    best = 0
    for r in range(n - height + 1):
        row1, row2, row3, row4 = grid[r + r1], grid[r + r2], grid[r + r3], grid[r + r4]
        sums = [row1[c + c1] + row2[c + c2] + row3[c + c3] + row4[c + c4] for c in range(m - width + 1)]
        best = max(best, max(sums))
    return best


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
n, m = next(numbers), next(numbers)
grid = [[next(numbers) for _ in range(m)] for _ in range(n)]
print(max(best_sum(grid, form) for form in all_forms()))

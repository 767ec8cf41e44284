import sys

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def find(grid: list[list[str]], symbol: str) -> list[tuple[int, int]]:
    return [(r, c) for r, line in enumerate(grid) for c, cell in enumerate(line) if cell == symbol]


def neighbours(grid: list[list[str]], cells: list[tuple[int, int]]) -> list[tuple[int, int]]:
    found = []
    for row, col in cells:
        for dr, dc in DIRECTIONS:
            r, c = row + dr, col + dc
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                found.append((r, c))
    return found


def escape(grid: list[list[str]]) -> str:
    # Each list holds only the cells that were first reached in the last minute.
    water, hedgehog = find(grid, "*"), find(grid, "S")
    minutes = 0
    while hedgehog:
        minutes += 1
        # The water goes first, which closes the cells that flood in this minute.
        next_water = []
        for r, c in neighbours(grid, water):
            if grid[r][c] in ".S":
                grid[r][c] = "*"
                next_water.append((r, c))
        water = next_water

        next_hedgehog = []
        for r, c in neighbours(grid, hedgehog):
            if grid[r][c] == "D":
                return str(minutes)
            if grid[r][c] == ".":
                grid[r][c] = "S"  # Marks the cell as visited.
                next_hedgehog.append((r, c))
        hedgehog = next_hedgehog
    return "KAKTUS"


# A row has no spaces, so it is one word. The first two words are R and C.
words = sys.stdin.read().split()
print(escape([list(word) for word in words[2:]]))

import sys

DIRECTIONS = ((-1, 0), (0, -1), (0, 1), (1, 0))
MAX_TILTS = 10

Cell = tuple[int, int]


def find(board: list[str], letter: str) -> Cell:
    return next((r, line.index(letter)) for r, line in enumerate(board) if letter in line)


def roll(board: list[str], start: Cell, dr: int, dc: int) -> tuple[Cell, int]:
    """Rolls a marble as if it were alone. Returns where it stops, and after how many steps."""
    r, c = start
    steps = 0
    while board[r][c] != "O" and board[r + dr][c + dc] != "#":
        r, c = r + dr, c + dc
        steps += 1
    return (r, c), steps


def fewest_tilts(board: list[str]) -> int:
    hole = find(board, "O")
    # A state is the cells of both marbles. The letters R and B on the board are just floor.
    states = [(find(board, "R"), find(board, "B"))]
    seen = set(states)
    for tilts in range(1, MAX_TILTS + 1):
        next_states = []
        for old_red, old_blue in states:
            for dr, dc in DIRECTIONS:
                red, red_steps = roll(board, old_red, dr, dc)
                blue, blue_steps = roll(board, old_blue, dr, dc)
                if blue == hole:  # This comes first: if both drop, the game is lost.
                    continue
                if red == hole:
                    return tilts
                if red == blue:
                    # The marble that rolled further was behind, so it stops one cell short.
                    behind = (red[0] - dr, red[1] - dc)
                    if red_steps > blue_steps:
                        red = behind
                    else:
                        blue = behind
                if (red, blue) not in seen:
                    seen.add((red, blue))
                    next_states.append((red, blue))
        states = next_states
    return -1


# Reading by words, not by lines, is safe against blank lines and stray spaces.
words = sys.stdin.read().split()
n = int(words[0])
print(fewest_tilts(words[2 : 2 + n]))

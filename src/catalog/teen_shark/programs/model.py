import sys

SIZE = 4
EMPTY = (0, 0)
# Anticlockwise from up, so a turn of 45 degrees is the next one.
DIRECTIONS = ((-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1))

Board = list[list[tuple[int, int]]]  # Each cell is (number, direction).


def inside(r: int, c: int) -> bool:
    return 0 <= r < SIZE and 0 <= c < SIZE


def move_fish(board: Board, number: int, shark: tuple[int, int]) -> None:
    # Searching the board is cheap, and leaves no list of positions to keep up to date.
    for r in range(SIZE):
        for c in range(SIZE):
            if board[r][c][0] != number:
                continue
            d = board[r][c][1]
            while True:  # Even a corner has three neighbours, and the shark blocks only one.
                nr, nc = r + DIRECTIONS[d][0], c + DIRECTIONS[d][1]
                if inside(nr, nc) and (nr, nc) != shark:
                    board[r][c] = board[nr][nc]
                    board[nr][nc] = (number, d)
                    return
                d = (d + 1) % 8


def eat(before: Board, row: int, col: int) -> int:
    """Returns the best score from the moment the shark lands on the fish at (row, col)."""
    board = [line[:] for line in before]  # The caller still needs its board for the other choices.
    eaten, d = board[row][col]
    board[row][col] = EMPTY
    for number in range(1, SIZE * SIZE + 1):
        move_fish(board, number, (row, col))

    best = 0
    dr, dc = DIRECTIONS[d]
    r, c = row + dr, col + dc
    while inside(r, c):
        if board[r][c] != EMPTY:
            best = max(best, eat(board, r, c))
        r, c = r + dr, c + dc
    return eaten + best


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
# The input counts directions from 1.
start = [[(next(numbers), next(numbers) - 1) for _ in range(SIZE)] for _ in range(SIZE)]
print(eat(start, 0, 0))

"""A solution of `dust` with one slip, for trying `gridrun judge`."""

rows, cols, seconds = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(rows)]
top = [row[0] for row in board].index(-1)


def spread() -> None:
    moved = [[0] * cols for _ in range(rows)]
    for r in range(rows):
        for c in range(cols):
            if board[r][c] >= 5:
                share = board[r][c] // 5
                for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= nr < rows and 0 <= nc < cols and board[nr][nc] != -1:
                        moved[nr][nc] += share
                        moved[r][c] -= share
    for r in range(rows):
        for c in range(cols):
            board[r][c] += moved[r][c]


def blow(start: int, edge: int, way: int) -> None:
    for r in range(start + way, edge, way):
        board[r][0] = board[r + way][0]
    for c in range(cols - 1):
        board[edge][c] = board[edge][c + 1]
    for r in range(edge, start, -way):
        board[r][cols - 1] = board[r - way][cols - 1]
    for c in range(cols - 1, 1, -1):
        board[start][c] = board[start][c - 1]
    board[start][2] = 0


for _ in range(seconds):
    spread()
    blow(top, 0, -1)
    blow(top + 1, rows - 1, 1)
print(sum(map(sum, board)) + 2)

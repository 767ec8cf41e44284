import sys
from collections import deque

DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # Clockwise, so a right turn is the next one.


def play(n: int, apples: set[tuple[int, int]], turns: dict[int, str]) -> int:
    row, col, d = 1, 1, 0
    body = deque([(row, col)])  # From the tail to the head.
    covered = {(row, col)}  # The same cells, for quick look-up.
    time = 0
    while True:
        time += 1
        dr, dc = DIRECTIONS[d]
        row, col = row + dr, col + dc
        head = (row, col)
        # The tail has not moved yet, so running into it ends the game too.
        if not (1 <= row <= n and 1 <= col <= n) or head in covered:
            return time
        body.append(head)
        covered.add(head)
        if head in apples:
            apples.remove(head)
        else:
            covered.remove(body.popleft())
        if turns.get(time) == "D":
            d = (d + 1) % 4
        elif turns.get(time) == "L":
            d = (d + 3) % 4


# Reading by words, not by lines, is safe against blank lines and stray spaces.
words = iter(sys.stdin.read().split())
n = int(next(words))
apples = {(int(next(words)), int(next(words))) for _ in range(int(next(words)))}
turns = {}
for _ in range(int(next(words))):
    second = int(next(words))
    turns[second] = next(words)
print(play(n, apples, turns))

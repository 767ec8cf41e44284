import sys
from collections import deque

DIRECTIONS = ((-1, 0), (0, -1), (0, 1), (1, 0))

Cell = tuple[int, int]


def distances(grid: list[list[int]], start: Cell) -> dict[Cell, int]:
    """Returns the distance to every cell that can be reached. The others are left out."""
    n = len(grid)
    distance = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] == 0 and (nr, nc) not in distance:
                distance[nr, nc] = distance[r, c] + 1
                queue.append((nr, nc))
    return distance


def drive(grid: list[list[int]], taxi: Cell, goals: dict[Cell, Cell], fuel: int) -> int:
    while goals:
        # One search gives the distance to every passenger.
        distance = distances(grid, taxi)
        waiting = [(distance[origin], origin) for origin in goals if origin in distance]
        if not waiting:
            return -1
        approach, origin = min(waiting)  # Tuples compare by distance, then row, then column.
        goal = goals.pop(origin)
        ride = distances(grid, origin).get(goal)
        if ride is None or approach + ride > fuel:  # Arriving with an empty tank is fine.
            return -1
        fuel -= approach + ride
        fuel += 2 * ride
        taxi = goal
    return fuel


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())


def read_cell() -> Cell:
    return next(numbers) - 1, next(numbers) - 1  # The input counts from 1.


n, m, fuel = next(numbers), next(numbers), next(numbers)
grid = [[next(numbers) for _ in range(n)] for _ in range(n)]
taxi = read_cell()
goals = {}  # Keyed by origin: origins are distinct, but destinations need not be.
for _ in range(m):
    origin = read_cell()
    goals[origin] = read_cell()
print(drive(grid, taxi, goals, fuel))

# ko: 일부러 틀리게 만든 풀이입니다. 채점해 보면 반례가 어떻게 나오는지 알 수 있습니다.
# en: This one is wrong on purpose. Judge it to see what a counterexample looks like.
rows, cols = map(int, input().split())
grid = [list(input()) for _ in range(rows)]


def drain(r: int, c: int) -> int:
    grid[r][c] = "."
    pond = [(r, c)]
    for y, x in pond:
        for dy, dx in (-1, 0), (1, 0), (0, -1), (0, 1), (1, 1):
            if 0 <= y + dy < rows and 0 <= x + dx < cols and grid[y + dy][x + dx] == "#":
                grid[y + dy][x + dx] = "."
                pond.append((y + dy, x + dx))
    return len(pond)


largest = 0
for r in range(rows):
    for c in range(cols):
        if grid[r][c] == "#":
            largest = max(largest, drain(r, c))
print(largest)

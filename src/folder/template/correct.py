# ko: 정답 코드입니다. 다른 프로그램의 출력을 이 출력과 비교합니다.
# en: The reference. Other programs' outputs are compared with its own.
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
water = {(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "#"}

largest = 0
while water:
    pond = [water.pop()]
    for r, c in pond:
        for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if cell in water:
                water.remove(cell)
                pond.append(cell)
    largest = max(largest, len(pond))
print(largest)

#include <iostream>
#include <queue>
#include <utility>

const int MAX_N = 20;
const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};

int n;
int grid[MAX_N][MAX_N];
int dist[MAX_N][MAX_N];

// Fills dist with the length of the walk to each cell, or -1.
void search(int row, int col, int level) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) dist[r][c] = -1;
    std::queue<std::pair<int, int>> queue;
    queue.push({row, col});
    dist[row][col] = 0;
    while (!queue.empty()) {
        int r = queue.front().first, c = queue.front().second;
        queue.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (dist[nr][nc] != -1 || grid[nr][nc] > level) continue;
            dist[nr][nc] = dist[r][c] + 1;
            queue.push({nr, nc});
        }
    }
}

int readAndHunt() {
    int row = 0, col = 0;
    std::cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            std::cin >> grid[r][c];
            if (grid[r][c] == 9) row = r, col = c;
        }
    grid[row][col] = 0;  // The start is an empty cell from now on.
    int level = 2, kills = 0, total = 0;
    while (true) {
        search(row, col, level);
        // In reading order, the first of the nearest is the topmost, then leftmost.
        int nearest = MAX_N * MAX_N;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                bool isPrey = grid[r][c] > 0 && grid[r][c] < level;
                if (isPrey && dist[r][c] != -1 && dist[r][c] < nearest) nearest = dist[r][c], row = r, col = c;
            }
        if (nearest == MAX_N * MAX_N) return total;
        total += nearest;
        grid[row][col] = 0;
        if (++kills == level) level++, kills = 0;
    }
}

int main() {
    int cases;
    std::cin >> cases;
    for (int t = 1; t <= cases; t++) std::cout << "#" << t << " " << readAndHunt() << "\n";
}

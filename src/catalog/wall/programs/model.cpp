#include <iostream>
#include <queue>

const int MAX_N = 1000;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Walker {
    int row, col;
    bool broken;
    int length;
};

int n, m;
char grid[MAX_N][MAX_N];
// A visit with the break unspent differs from one without it, so each has its own mark.
bool seen[MAX_N][MAX_N][2];

int fewestCells() {
    std::queue<Walker> queue;
    Walker start = {0, 0, false, 1};
    seen[start.row][start.col][start.broken] = true;
    queue.push(start);
    while (!queue.empty()) {
        Walker now = queue.front();
        queue.pop();
        if (now.row == n - 1 && now.col == m - 1) return now.length;
        for (int d = 0; d < 4; d++) {
            int r = now.row + DR[d], c = now.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            bool isWall = grid[r][c] != '0';
            if (isWall && now.broken) continue;
            bool broken = isWall || now.broken;
            if (seen[r][c][broken]) continue;
            seen[r][c][broken] = true;
            queue.push({r, c, broken, now.length + 1});
        }
    }
    return -1;
}

int main() {
    std::ios::sync_with_stdio(false);  // There may be a million digits to read.
    std::cin >> n >> m;
    // Reading a char takes one digit at a time, and skips line breaks.
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) std::cin >> grid[r][c];
    std::cout << fewestCells() << "\n";
}

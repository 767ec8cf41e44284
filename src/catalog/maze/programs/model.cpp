#include <iostream>
#include <queue>

const int MAX_N = 100;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int row, col;
};

char grid[MAX_N][MAX_N];
// The cells on a shortest route to here, both ends included. 0 means not reached yet.
int length[MAX_N][MAX_N];

int main() {
    int n, m;
    std::cin >> n >> m;
    // Reading a char takes one digit at a time, and skips line breaks.
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) std::cin >> grid[r][c];

    std::queue<Cell> queue;
    length[0][0] = 1;
    queue.push({0, 0});
    while (!queue.empty()) {
        Cell now = queue.front();
        queue.pop();
        for (int d = 0; d < 4; d++) {
            int r = now.row + DR[d], c = now.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            if (grid[r][c] != '1' || length[r][c] != 0) continue;
            // Marking a cell as it joins the queue keeps it from joining twice.
            length[r][c] = length[now.row][now.col] + 1;
            queue.push({r, c});
        }
    }
    std::cout << length[n - 1][m - 1] << "\n";
}

#include <cstdlib>
#include <cstring>
#include <iostream>
#include <vector>

const int MAX_N = 50;
const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};

struct Cell {
    int row, col;
};

int n, low, high;
int people[MAX_N][MAX_N];
bool seen[MAX_N][MAX_N];

// Evens out the group of (row, col), and tells whether it has more than that one cell.
bool share(int row, int col) {
    std::vector<Cell> group = {{row, col}};  // The list is the queue too.
    seen[row][col] = true;
    int size = 0, total = 0;
    while (size < (int)group.size()) {
        auto [r, c] = group[size++];
        total += people[r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc]) continue;
            int gap = std::abs(people[nr][nc] - people[r][c]);
            if (gap < low || gap > high) continue;
            seen[nr][nc] = true;
            group.push_back({nr, nc});
        }
    }
    // Changing these cells now is safe: they are seen, so no later group compares with them.
    for (Cell cell : group) people[cell.row][cell.col] = total / size;
    return size > 1;
}

// Plays one day, and tells whether any border opened.
bool migrate() {
    std::memset(seen, false, sizeof seen);
    bool moved = false;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (!seen[r][c] && share(r, c)) moved = true;
    return moved;
}

int main() {
    std::cin >> n >> low >> high;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) std::cin >> people[r][c];

    int days = 0;
    while (migrate()) days++;
    std::cout << days << "\n";
}

#include <algorithm>
#include <iostream>
#include <vector>

const int MAX_N = 8;
const int EMPTY = 0, VIRUS = 2;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int row, col;
};

int n, m;
std::vector<Cell> empty, viruses;

int countSafe(const std::vector<Cell>& walls) {
    // Each choice gets a new table, so there is nothing to undo afterwards.
    bool safe[MAX_N][MAX_N] = {};
    for (Cell cell : empty) safe[cell.row][cell.col] = true;
    for (Cell cell : walls) safe[cell.row][cell.col] = false;

    int count = empty.size() - walls.size();
    std::vector<Cell> stack = viruses;
    while (!stack.empty()) {
        Cell now = stack.back();
        stack.pop_back();
        for (int d = 0; d < 4; d++) {
            int r = now.row + DR[d], c = now.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= m || !safe[r][c]) continue;
            safe[r][c] = false;
            count--;
            stack.push_back({r, c});
        }
    }
    return count;
}

int main() {
    std::cin >> n >> m;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            int value;
            std::cin >> value;
            if (value == EMPTY) empty.push_back({r, c});
            if (value == VIRUS) viruses.push_back({r, c});
        }
    }

    // The order of the three walls does not matter, so i < j < k tries each set once.
    int best = 0, count = empty.size();
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            for (int k = j + 1; k < count; k++)
                best = std::max(best, countSafe({empty.at(i), empty.at(j), empty.at(k)}));
    std::cout << best << "\n";
}

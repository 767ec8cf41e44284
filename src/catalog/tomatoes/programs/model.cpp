#include <iostream>
#include <vector>

const int MAX_N = 1000;
const int UNRIPE = 0, RIPE = 1;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int row, col;
};

int n, m;
int box[MAX_N][MAX_N];

int daysToRipen() {
    int unripe = 0;
    // All ripe tomatoes act at once, so the search starts from all of them.
    std::vector<Cell> newlyRipe;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (box[r][c] == UNRIPE) unripe++;
            if (box[r][c] == RIPE) newlyRipe.push_back({r, c});
        }
    }

    int days = 0;
    while (unripe > 0) {
        if (newlyRipe.empty()) return -1;
        // Only the last day's tomatoes can still have unripe neighbours.
        std::vector<Cell> today;
        for (Cell now : newlyRipe) {
            for (int d = 0; d < 4; d++) {
                int r = now.row + DR[d], c = now.col + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m || box[r][c] != UNRIPE) continue;
                box[r][c] = RIPE;
                unripe--;
                today.push_back({r, c});
            }
        }
        newlyRipe = today;
        days++;
    }
    return days;
}

int main() {
    std::ios::sync_with_stdio(false);  // There may be a million numbers to read.
    std::cin >> m >> n;                // The number of columns comes first.
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) std::cin >> box[r][c];
    std::cout << daysToRipen() << "\n";
}

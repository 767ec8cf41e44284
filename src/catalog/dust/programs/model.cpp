#include <iostream>
#include <utility>

const int MAX_N = 50;
const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};

int rows, cols;
int lower;  // The row of the purifier's lower cell.
int dust[MAX_N][MAX_N];

bool takesDust(int r, int c) {
    bool purifier = c == 0 && (r == lower - 1 || r == lower);
    return r >= 0 && r < rows && c >= 0 && c < cols && !purifier;
}

void spread() {
    // All cells spread at once, so every share is fixed before any cell changes.
    int share[MAX_N][MAX_N];
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) share[r][c] = dust[r][c] / 5;

    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (!takesDust(nr, nc)) continue;
                dust[nr][nc] += share[r][c];
                dust[r][c] -= share[r][c];
            }
        }
    }
}

// Follows the wind from the purifier's row `start` by the row `edge`; `step` leads towards `edge`.
void blow(int start, int edge, int step) {
    int carried = 0;  // Clean air comes out, and what is still carried at the end is swallowed.
    for (int c = 1; c < cols - 1; c++) std::swap(carried, dust[start][c]);
    for (int r = start; r != edge; r += step) std::swap(carried, dust[r][cols - 1]);
    for (int c = cols - 1; c > 0; c--) std::swap(carried, dust[edge][c]);
    for (int r = edge; r != start; r -= step) std::swap(carried, dust[r][0]);
}

int main() {
    int seconds;
    std::cin >> rows >> cols >> seconds;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            std::cin >> dust[r][c];
            if (dust[r][c] < 0) {
                lower = r;
                dust[r][c] = 0;  // The mark must not count as dust.
            }
        }
    }

    for (int t = 0; t < seconds; t++) {
        spread();
        blow(lower - 1, 0, -1);
        blow(lower, rows - 1, 1);
    }

    int total = 0;
    for (const auto& line : dust)
        for (int amount : line) total += amount;
    std::cout << total << "\n";
}

#include <iostream>

const int MAX_N = 50;
enum { DIRTY, WALL, CLEAN };  // The first two are the input's 0 and 1.
// North, east, south, west, as in the input.
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

int room[MAX_N][MAX_N];

// Walls surround the room, so no bounds check is needed.
bool dirtNear(int row, int col) {
    for (int d = 0; d < 4; d++)
        if (room[row + DR[d]][col + DC[d]] == DIRTY) return true;
    return false;
}

int main() {
    int n, m, row, col, d;
    std::cin >> n >> m >> row >> col >> d;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) std::cin >> room[r][c];

    int cleaned = 0;
    while (room[row][col] != WALL) {
        if (room[row][col] == DIRTY) {
            room[row][col] = CLEAN;
            cleaned++;
        }
        if (dirtNear(row, col)) {
            d = (d + 3) % 4;  // Three right turns make a left turn.
            if (room[row + DR[d]][col + DC[d]] == DIRTY) {
                row += DR[d];
                col += DC[d];
            }
        } else {
            // Backing into a wall ends the loop.
            row -= DR[d];
            col -= DC[d];
        }
    }
    std::cout << cleaned << "\n";
}

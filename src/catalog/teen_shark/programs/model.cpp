#include <algorithm>
#include <iostream>
#include <utility>

const int SIZE = 4;
// Anticlockwise from up, so a turn of 45 degrees is the next direction.
const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};

struct Fish {
    int number, dir;  // The number of an empty cell is 0.
};

struct Board {
    Fish at[SIZE][SIZE];
};

bool inside(int r, int c) {
    return r >= 0 && r < SIZE && c >= 0 && c < SIZE;
}

void moveFish(Board& board, int number, int sharkRow, int sharkCol) {
    // Searching the board is cheap, and leaves no list of positions to keep up to date.
    for (int r = 0; r < SIZE; r++) {
        for (int c = 0; c < SIZE; c++) {
            Fish& fish = board.at[r][c];
            if (fish.number != number) continue;
            while (true) {  // Even a corner has three neighbours, and the shark blocks only one.
                int nr = r + DR[fish.dir], nc = c + DC[fish.dir];
                if (inside(nr, nc) && (nr != sharkRow || nc != sharkCol)) {
                    std::swap(fish, board.at[nr][nc]);
                    return;
                }
                fish.dir = (fish.dir + 1) % 8;
            }
        }
    }
}

// The best score from the moment the shark lands on the fish at (row, col).
// The board is passed by value: the caller still needs its own for the other choices.
int eat(Board board, int row, int col) {
    Fish eaten = board.at[row][col];
    board.at[row][col].number = 0;
    for (int number = 1; number <= SIZE * SIZE; number++) moveFish(board, number, row, col);

    int best = 0;
    int dr = DR[eaten.dir], dc = DC[eaten.dir];
    for (int r = row + dr, c = col + dc; inside(r, c); r += dr, c += dc)
        if (board.at[r][c].number != 0) best = std::max(best, eat(board, r, c));
    return eaten.number + best;
}

int main() {
    Board board;
    for (auto& line : board.at) {
        for (Fish& fish : line) {
            std::cin >> fish.number >> fish.dir;
            fish.dir--;  // The input counts directions from 1.
        }
    }
    std::cout << eat(board, 0, 0) << "\n";
}

#include <iostream>
#include <map>
#include <queue>

const int MAX_N = 100;
// Clockwise, so a right turn is the next direction.
const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {1, 0, -1, 0};

struct Cell {
    int row, col;
};

bool apple[MAX_N][MAX_N];
bool covered[MAX_N][MAX_N];

int main() {
    int n, appleCount, turnCount;
    std::cin >> n >> appleCount;
    for (int i = 0; i < appleCount; i++) {
        int r, c;
        std::cin >> r >> c;
        apple[r - 1][c - 1] = true;  // The input counts from 1.
    }
    std::map<int, char> turns;
    std::cin >> turnCount;
    for (int i = 0; i < turnCount; i++) {
        int second;
        std::cin >> second;
        std::cin >> turns[second];
    }

    std::queue<Cell> body;  // From the tail to the head.
    int row = 0, col = 0, d = 0, time = 0;
    body.push({row, col});
    covered[row][col] = true;
    while (true) {
        time++;
        row += DR[d];
        col += DC[d];
        // The tail has not moved yet, so running into it ends the game too.
        if (row < 0 || row >= n || col < 0 || col >= n || covered[row][col]) break;
        body.push({row, col});
        covered[row][col] = true;
        if (apple[row][col]) {
            apple[row][col] = false;
        } else {
            Cell tail = body.front();
            body.pop();
            covered[tail.row][tail.col] = false;
        }
        if (turns.count(time)) d = (d + (turns[time] == 'D' ? 1 : 3)) % 4;
    }
    std::cout << time << "\n";
}

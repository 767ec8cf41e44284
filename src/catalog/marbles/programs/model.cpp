#include <iostream>
#include <queue>

const int MAX_N = 10;
const int MAX_TILTS = 10;
const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};

struct Marble {
    int row, col;
};

struct State {
    Marble red, blue;
    int tilts;
};

char board[MAX_N][MAX_N];  // Once the marbles are found, R and B are just floor.
// The cells of both marbles tell two visits apart.
bool seen[MAX_N][MAX_N][MAX_N][MAX_N];

bool dropped(Marble marble) {
    return board[marble.row][marble.col] == 'O';
}

// Rolls a marble as if it were alone, and returns the number of steps.
int roll(Marble& marble, int d) {
    int steps = 0;
    while (!dropped(marble) && board[marble.row + DR[d]][marble.col + DC[d]] != '#') {
        marble.row += DR[d];
        marble.col += DC[d];
        steps++;
    }
    return steps;
}

int main() {
    int n, m;
    std::cin >> n >> m;
    State start = {};
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            std::cin >> board[r][c];
            if (board[r][c] == 'R') start.red = {r, c};
            if (board[r][c] == 'B') start.blue = {r, c};
        }
    }

    std::queue<State> queue;
    queue.push(start);
    seen[start.red.row][start.red.col][start.blue.row][start.blue.col] = true;
    while (!queue.empty() && queue.front().tilts < MAX_TILTS) {
        State now = queue.front();
        queue.pop();
        for (int d = 0; d < 4; d++) {
            Marble red = now.red, blue = now.blue;
            int redSteps = roll(red, d), blueSteps = roll(blue, d);
            if (dropped(blue)) continue;  // This comes first: if both drop, the game is lost.
            if (dropped(red)) {
                std::cout << now.tilts + 1 << "\n";
                return 0;
            }
            if (red.row == blue.row && red.col == blue.col) {
                // The marble that rolled further was behind, so it stops one cell short.
                Marble& behind = redSteps > blueSteps ? red : blue;
                behind.row -= DR[d];
                behind.col -= DC[d];
            }
            if (seen[red.row][red.col][blue.row][blue.col]) continue;
            seen[red.row][red.col][blue.row][blue.col] = true;
            queue.push({red, blue, now.tilts + 1});
        }
    }
    std::cout << "-1\n";
}

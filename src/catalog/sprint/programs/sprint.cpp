#include <iostream>
#include <queue>

const int MAX_N = 100;
const int MAX_STRIDE = 13;  // 1 + 2 + ... + 14 is more than 99 cells.
const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};

struct Runner {
    int row, col, dir, stride, time;
};

int n;
int closes[MAX_N][MAX_N];
// The cell, the direction and the stride all tell two visits apart.
bool seen[MAX_N][MAX_N][4][MAX_STRIDE + 1];

bool isOpen(int r, int c, int time) {
    return r >= 0 && r < n && c >= 0 && c < n && (closes[r][c] == 0 || closes[r][c] > time);
}

int main() {
    std::cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) std::cin >> closes[r][c];

    std::queue<Runner> queue;
    queue.push({0, 0, 0, 0, 0});
    while (!queue.empty()) {
        Runner now = queue.front();
        queue.pop();
        if (now.row == n - 1 && now.col == n - 1) {
            std::cout << now.time << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int stride = d == now.dir ? now.stride + 1 : 1;
            int r = now.row + DR[d] * stride, c = now.col + DC[d] * stride;
            // The landing must be open on arrival, the passed cells on departure.
            bool allowed = isOpen(r, c, now.time + 1);
            for (int k = 1; k < stride; k++)
                allowed = allowed && isOpen(now.row + DR[d] * k, now.col + DC[d] * k, now.time);
            if (!allowed || seen[r][c][d][stride]) continue;
            seen[r][c][d][stride] = true;
            queue.push({r, c, d, stride, now.time + 1});
        }
    }
    std::cout << "Fired\n";
}

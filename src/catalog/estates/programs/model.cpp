#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

const int MAX_N = 25;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int row, col;
};

int n;
bool house[MAX_N][MAX_N];

int countEstate(Cell first) {
    std::queue<Cell> queue;
    // A house is erased as it joins the queue, so it is never counted twice.
    house[first.row][first.col] = false;
    queue.push(first);
    int size = 0;
    while (!queue.empty()) {
        Cell now = queue.front();
        queue.pop();
        size++;
        for (int d = 0; d < 4; d++) {
            int r = now.row + DR[d], c = now.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= n || !house[r][c]) continue;
            house[r][c] = false;
            queue.push({r, c});
        }
    }
    return size;
}

int main() {
    std::cin >> n;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            char digit;  // Reading a char takes one digit at a time, and skips line breaks.
            std::cin >> digit;
            house[r][c] = digit != '0';
        }
    }

    // A house that is still here belongs to no estate found so far.
    std::vector<int> sizes;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (house[r][c]) sizes.push_back(countEstate({r, c}));

    std::sort(sizes.begin(), sizes.end());
    std::cout << sizes.size() << "\n";
    for (int size : sizes) std::cout << size << "\n";
}

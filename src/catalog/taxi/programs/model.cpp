#include <iostream>
#include <queue>

const int MAX_N = 20;
const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};

struct Cell {
    int row, col;
};

int n;
bool wall[MAX_N][MAX_N];
// Passengers are stored at their origins: those are distinct, but destinations need not be.
bool waiting[MAX_N][MAX_N];
Cell goal[MAX_N][MAX_N];
// The result of the latest search. A distance is valid only where `reached` is true.
bool reached[MAX_N][MAX_N];
int distance[MAX_N][MAX_N];

void search(Cell start) {
    for (auto& line : reached)
        for (bool& mark : line) mark = false;
    reached[start.row][start.col] = true;
    distance[start.row][start.col] = 0;
    std::queue<Cell> queue;
    queue.push(start);
    while (!queue.empty()) {
        Cell now = queue.front();
        queue.pop();
        for (int d = 0; d < 4; d++) {
            int r = now.row + DR[d], c = now.col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= n || wall[r][c] || reached[r][c]) continue;
            reached[r][c] = true;
            distance[r][c] = distance[now.row][now.col] + 1;
            queue.push({r, c});
        }
    }
}

int drive(Cell taxi, int passengers, int fuel) {
    for (int i = 0; i < passengers; i++) {
        search(taxi);  // One search gives the distance to every passenger.
        bool found = false;
        Cell origin = {};
        // The scan goes by row, then column, so among equals the first one stays.
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (!waiting[r][c] || !reached[r][c]) continue;
                if (!found || distance[r][c] < distance[origin.row][origin.col]) origin = {r, c};
                found = true;
            }
        }
        if (!found) return -1;
        fuel -= distance[origin.row][origin.col];
        waiting[origin.row][origin.col] = false;

        search(origin);
        taxi = goal[origin.row][origin.col];
        if (!reached[taxi.row][taxi.col]) return -1;
        int ride = distance[taxi.row][taxi.col];
        fuel -= ride;
        if (fuel < 0) return -1;  // Arriving with an empty tank is fine.
        fuel += 2 * ride;
    }
    return fuel;
}

Cell readCell() {
    int r, c;
    std::cin >> r >> c;
    return {r - 1, c - 1};  // The input counts from 1.
}

int main() {
    int m, fuel;
    std::cin >> n >> m >> fuel;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) std::cin >> wall[r][c];
    Cell taxi = readCell();
    for (int i = 0; i < m; i++) {
        Cell origin = readCell();
        waiting[origin.row][origin.col] = true;
        goal[origin.row][origin.col] = readCell();
    }
    std::cout << drive(taxi, m, fuel) << "\n";
}

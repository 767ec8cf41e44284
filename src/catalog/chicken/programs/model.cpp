#include <algorithm>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <vector>

const int HOUSE = 1, SHOP = 2;

struct Cell {
    int row, col;
};

std::vector<Cell> houses, shops, kept;

int totalDistance() {
    int total = 0;
    for (Cell house : houses) {
        int nearest = INT_MAX;
        // Nothing blocks the way, so a distance needs no search.
        for (Cell shop : kept)
            nearest = std::min(nearest, std::abs(house.row - shop.row) + std::abs(house.col - shop.col));
        total += nearest;
    }
    return total;
}

// Keeps `left` more shops, from number `first` on. Going only forwards tries each set once.
int leastTotal(int first, int left) {
    if (left == 0) return totalDistance();
    int best = INT_MAX, count = shops.size();
    for (int i = first; i < count; i++) {
        kept.push_back(shops.at(i));
        best = std::min(best, leastTotal(i + 1, left - 1));
        kept.pop_back();
    }
    return best;
}

int main() {
    int n, m;
    std::cin >> n >> m;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            int value;
            std::cin >> value;
            if (value == HOUSE) houses.push_back({r, c});
            if (value == SHOP) shops.push_back({r, c});
        }
    }
    // One more shop never hurts, so keep exactly m.
    std::cout << leastTotal(0, m) << "\n";
}

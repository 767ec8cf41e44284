#include <iostream>
#include <vector>

const int MAX_N = 50;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int row, col;
};

int rows, cols;
char grid[MAX_N][MAX_N];

std::vector<Cell> find(char symbol) {
    std::vector<Cell> found;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (grid[r][c] == symbol) found.push_back({r, c});
    return found;
}

std::vector<Cell> neighbours(const std::vector<Cell>& cells) {
    std::vector<Cell> found;
    for (Cell now : cells) {
        for (int d = 0; d < 4; d++) {
            int r = now.row + DR[d], c = now.col + DC[d];
            if (r >= 0 && r < rows && c >= 0 && c < cols) found.push_back({r, c});
        }
    }
    return found;
}

int main() {
    std::cin >> rows >> cols;
    // Reading a char takes one symbol at a time, and skips line breaks.
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) std::cin >> grid[r][c];

    // Each list holds only the cells that were first reached in the last minute.
    std::vector<Cell> water = find('*'), hedgehog = find('S');
    for (int minutes = 1; !hedgehog.empty(); minutes++) {
        // The water goes first, which closes the cells that flood in this minute.
        std::vector<Cell> nextWater;
        for (Cell to : neighbours(water)) {
            char& symbol = grid[to.row][to.col];
            if (symbol == 'X' || symbol == 'D' || symbol == '*') continue;
            symbol = '*';
            nextWater.push_back(to);
        }
        water = nextWater;

        std::vector<Cell> nextHedgehog;
        for (Cell to : neighbours(hedgehog)) {
            char& symbol = grid[to.row][to.col];
            if (symbol == 'D') {
                std::cout << minutes << "\n";
                return 0;
            }
            if (symbol != '.') continue;
            symbol = 'S';  // Marks the cell as visited.
            nextHedgehog.push_back(to);
        }
        hedgehog = nextHedgehog;
    }
    std::cout << "KAKTUS\n";
}

#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

using Form = std::vector<std::string>;

const int MAX_N = 500;
const Form PIECES[] = {{"####"}, {"##", "##"}, {"###", "#.."}, {".##", "##."}, {"###", ".#."}};

int n, m;
int grid[MAX_N][MAX_N];

Form mirrored(Form form) {
    std::reverse(form.begin(), form.end());
    return form;
}

// A quarter turn clockwise: each column, read from the bottom up, becomes a row.
Form turned(const Form& form) {
    int width = form.front().size();
    Form result(width);
    for (const std::string& line : mirrored(form))
        for (int c = 0; c < width; c++) result[c] += line[c];
    return result;
}

// Making the 19 forms from 5 pictures leaves less room for a typing slip.
std::set<Form> allForms() {
    std::set<Form> forms;
    for (const Form& piece : PIECES) {
        for (Form form : {piece, mirrored(piece)}) {
            while (!forms.count(form)) {
                forms.insert(form);
                form = turned(form);
            }
        }
    }
    return forms;
}

int main() {
    std::ios::sync_with_stdio(false);  // There may be 250,000 numbers to read.
    std::cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) std::cin >> grid[r][c];

    int best = 0;
    for (const Form& form : allForms()) {
        int height = form.size(), width = form.front().size();
        for (int top = 0; top + height <= n; top++) {
            for (int left = 0; left + width <= m; left++) {
                int total = 0;
                for (int r = 0; r < height; r++)
                    for (int c = 0; c < width; c++)
                        if (form[r][c] != '.') total += grid[top + r][left + c];
                best = std::max(best, total);
            }
        }
    }
    std::cout << best << "\n";
}

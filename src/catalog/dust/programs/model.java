import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};

    static int rows, cols;
    static int lower; // The row of the purifier's lower cell.
    static int[][] dust;

    static boolean takesDust(int r, int c) {
        boolean purifier = c == 0 && (r == lower - 1 || r == lower);
        return r >= 0 && r < rows && c >= 0 && c < cols && !purifier;
    }

    static void spread() {
        // All cells spread at once, so the results go to a new table.
        int[][] after = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int share = dust[r][c] / 5, kept = dust[r][c];
                for (int d = 0; d < 4; d++) {
                    int nr = r + DR[d], nc = c + DC[d];
                    if (!takesDust(nr, nc)) continue;
                    after[nr][nc] += share;
                    kept -= share;
                }
                after[r][c] += kept;
            }
        }
        dust = after;
    }

    // Leaves the carried dust in a cell, and returns what was there.
    static int exchange(int carried, int r, int c) {
        int taken = dust[r][c];
        dust[r][c] = carried;
        return taken;
    }

    // Follows the wind from the purifier's row `start` by the row `edge`; `step` leads towards `edge`.
    static void blow(int start, int edge, int step) {
        int carried = 0; // Clean air comes out, and what is still carried at the end is swallowed.
        for (int c = 1; c < cols - 1; c++) carried = exchange(carried, start, c);
        for (int r = start; r != edge; r += step) carried = exchange(carried, r, cols - 1);
        for (int c = cols - 1; c > 0; c--) carried = exchange(carried, edge, c);
        for (int r = edge; r != start; r -= step) carried = exchange(carried, r, 0);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        int seconds = in.nextInt();
        dust = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                dust[r][c] = in.nextInt();
                if (dust[r][c] == -1) {
                    lower = r;
                    dust[r][c] = 0; // The mark must not count as dust.
                }
            }
        }

        for (int t = 0; t < seconds; t++) {
            spread();
            blow(lower - 1, 0, -1);
            blow(lower, rows - 1, 1);
        }

        int total = 0;
        for (int[] line : dust) {
            for (int amount : line) total += amount;
        }
        System.out.println(total);
    }
}

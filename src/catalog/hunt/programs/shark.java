import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};

    /** The length of the walk to each cell, or -1. */
    static int[][] search(int[][] grid, int row, int col, int level) {
        int n = grid.length;
        int[][] dist = new int[n][n];
        for (int[] line : dist) Arrays.fill(line, -1);
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        dist[row][col] = 0;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = at[0] + DR[d], c = at[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || dist[r][c] != -1 || grid[r][c] > level) continue;
                dist[r][c] = dist[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return dist;
    }

    static int readAndHunt(Scanner in) {
        int n = in.nextInt(), row = 0, col = 0;
        int[][] grid = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                grid[r][c] = in.nextInt();
                if (grid[r][c] == 9) {
                    row = r;
                    col = c;
                }
            }
        }
        int level = 2, kills = 0, total = 0;
        while (true) {
            grid[row][col] = 0; // The start, like each prey's cell, is empty from now on.
            int[][] dist = search(grid, row, col, level);
            // In reading order, the first of the nearest is the topmost, then leftmost.
            int nearest = Integer.MAX_VALUE;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (grid[r][c] > 0 && grid[r][c] < level && dist[r][c] != -1 && dist[r][c] < nearest) {
                        nearest = dist[r][c];
                        row = r;
                        col = c;
                    }
                }
            }
            if (nearest == Integer.MAX_VALUE) return total;
            total += nearest;
            if (++kills == level) {
                level++;
                kills = 0;
            }
        }
    }

    public static void main(String[] args) {
        System.out.println(readAndHunt(new Scanner(System.in)));
    }
}
